import { expect, it, onTestFinished, vi } from "vitest";
import { PLACEHOLDER } from "../../src/hub/secrets/placeholder.ts";
import { listen } from "./support/http-servers.ts";
import { fixture, readyHub, textOf } from "./support/hub.ts";

it("gives a child only the safe variables and its own", async () => {
  vi.stubEnv("HOST_ONLY", "not-for-children");
  onTestFinished(() => void vi.unstubAllEnvs());
  const { hub } = await readyHub({ ...fixture("faulty-server").config, env: { OWN: "1", PATH: "/own/bin" } });
  const { structuredContent } = await hub.callTool("s", "env");
  expect(structuredContent).toMatchObject({ OWN: "1", PATH: "/own/bin" });
  expect(structuredContent).not.toHaveProperty("HOST_ONLY");
});

it("hides secrets that a server echoes, and leaves harmless values alone", async () => {
  const harmless = {
    DATA_DIR: "/srv/team-notes",
    FOLDER: "documents",
    REGION: "eu-west-1",
    MAX_TOKENS: "100000",
    MODEL: "some-model-4-5-20260101",
    KEY_FILE: "./keys/service.json",
    PAGE_ID: "0123456789abcdef0123456789abcdef",
    POSTGRES_PASSWORD: "postgres",
  };
  const env = {
    ...harmless,
    API_KEY: 'S3CRET"quoted',
    DATABASE_URL: "postgres://app:S3CRET%40db@db.example.com/app",
    UNUSUAL_NAME: "xq_S3CRET0123456789abcdefghij",
    UPSTREAM_HEADERS: '{"Authorization":"Bearer S3CRET-bearer"}',
    NAMED: "S3CRET by name",
  };
  const { config } = fixture("faulty-server", "--token", "S3CRET-flag", "--api-key=S3CRET-joined");
  const { hub, logs } = await readyHub({ ...config, env, secrets: ["NAMED", "unusual_name"] });
  const result = await hub.callTool("s", "env");
  const echoed = await hub.callTool("s", "echo", { text: "S3CRET-flag S3CRET-joined S3CRET@db" });
  const error = await hub
    .callTool("s", "fail")
    .catch((failure: Error) => `${failure.stack} ${failure.cause}`);

  expect(JSON.stringify([result, echoed, error, hub.servers(), logs])).not.toContain("S3CRET");
  expect(hub.servers()[0]?.instructions).toBe(`Connected with ${PLACEHOLDER}`);
  expect(JSON.parse(textOf(result))).toMatchObject({
    ...harmless,
    DATABASE_URL: `postgres://app:${PLACEHOLDER}@db.example.com/app`,
  });
});

it("leaves plain words under a doubtful name in results, but no password", async () => {
  const plain = {
    PROJECT_KEY: "PLATFORM",
    SORT_KEY: "created_at",
    ID_KEY: "userId",
    PROXY_BYPASS: "localhost",
  };
  const secret = { PGPASSWORD: "sunshine", API_KEY: "moonlight", STRIPE_KEY: "rk_9fK2xQ7m" };
  const { hub } = await readyHub({ ...fixture("faulty-server").config, env: { ...plain, ...secret } });
  const echo = async (text: string) => textOf(await hub.callTool("s", "echo", { text }));
  const text = "PLATFORM-123 by created_at and userId on localhost";
  expect(await echo(text)).toBe(text);
  expect(await echo(Object.values(secret).join())).toBe(Array(3).fill(PLACEHOLDER).join());
});

it.each([
  ["Server=x;User Id=sa;Password=Xk29fLq8Zr4T;", "Xk29fLq8Zr4T"],
  ["Server=x;Pwd=two & more words;Database=y", "two & more words"],
  ["Password=sunshine;Server=x", "sunshine"],
  ["TOKEN='two plain words' node srv.mjs", "two plain words"],
  ["Driver={SQL};PWD={semi;colon};", "semi;colon"],
  ["host=x password='it is plain' dbname=y", "it is plain"],
  ["jdbc:sqlserver://x;password=sunshine", "sunshine"],
  ["mongodb://app:sunshine@a:1,b:2/db", "sunshine"],
  ['{"upstream":{"apiKey":"sun\\"shine"}}', 'sun"shine'],
  ["cd /srv && API_KEY=sk-short1 node srv.mjs", "sk-short1"],
  ["npx foo --token sunshine --verbose", "sunshine"],
  ["npx foo --header 'X-Api-Key:sunshine'", "sunshine"],
])("hides the secret inside %s", async (text, secret) => {
  const inArgs = fixture("faulty-server", text).config;
  const inEnv = { ...fixture("faulty-server").config, env: { UPSTREAM: text } };
  for (const config of [inArgs, inEnv]) {
    const { hub } = await readyHub(config);
    expect(textOf(await hub.callTool("s", "echo", { text: `<${secret}>` }))).toBe(`<${PLACEHOLDER}>`);
  }
});

it("finds a secret after any number of other names", async () => {
  const { config } = fixture("faulty-server", `${"a=".repeat(40_000)}token=sunshine`);
  const { hub } = await readyHub(config);
  expect(textOf(await hub.callTool("s", "echo", { text: "<sunshine>" }))).toBe(`<${PLACEHOLDER}>`);
});

it.skipIf(process.platform === "win32")("hides what a shell command sets, in stderr", async () => {
  const { state } = await readyHub({
    command: "sh",
    args: ["-c", "export API_KEY=sk-S3CRET LOGIN=S3CRET-login; echo bad $API_KEY $LOGIN >&2; exit 1"],
  });
  expect(state().error).toContain("bad [hidden] [hidden]");
});

it("hides any value of env in errors and logs", async () => {
  const { config } = fixture("faulty-server", "crash-at-start");
  const { state, logs } = await readyHub({ ...config, env: { LOGIN: "plain words" } });
  expect(state().error).toContain("cannot log in with [hidden]");
  expect(logs.join()).not.toContain("plain words");
});

it("hides headers, credentials and the query of a remote server", async () => {
  const { url } = await listen(
    (request) => new Response(`${request.url} ${JSON.stringify([...request.headers])}`, { status: 503 }),
  );
  const { state, logs } = await readyHub({
    url: `${url.replace("//", "//team:S3CRET-password@")}?k=S3CRET-query`,
    headers: { "X-Custom": "S3CRET-header" },
  });
  expect(state().error).toContain("?k=[hidden]");
  expect(state().error).toContain("Basic [hidden]");
  expect(JSON.stringify([state(), logs])).not.toContain("S3CRET");
});
