import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { createDustClient } from "../src/index.ts";
import { failureOf, question, workspace } from "./support/workspace.ts";

test.each([
  [undefined, "https://dust.tt/api/v1/w/w1/exists"],
  ["eu", "https://eu.dust.tt/api/v1/w/w1/exists"],
] as const)("the region %s picks its host", async (region, expected) => {
  const urls: string[] = [];
  const fetch = async (request: unknown) => {
    urls.push((request as Request).url);
    return Response.json({ exists: true });
  };
  await createDustClient({ workspaceId: "w1", apiKey: "sk-key", region, fetch }).verify();
  expect(urls).toEqual([expected]);
});

test("a key function is asked for each request", async () => {
  const { connect, emulator } = await workspace();
  const tokens = [emulator.userToken, emulator.readOnlyKey];
  const dust = connect({ apiKey: async () => tokens[emulator.requests.length] ?? "" });
  await dust.verify();
  await dust.verify();
  expect(emulator.requests.map(({ headers }) => headers.authorization)).toEqual(
    tokens.map((t) => `Bearer ${t}`),
  );
});

test("an id stays one path segment", async () => {
  const { dust, emulator } = await workspace();
  await failureOf(dust.conversations.get("a/../b?c#d"));
  for (const id of ["..", ".", ""]) {
    expect((await failureOf(dust.conversations.get(id))).code).toBe("invalid_request");
  }
  expect(emulator.requests.map(({ path }) => path.split("/").at(-1))).toEqual(["a%2F..%2Fb%3Fc%23d"]);
});

test.skipIf(process.platform === "win32")(
  "a curl line can be pasted into a shell, and holds no key",
  async () => {
    const lines: string[] = [];
    const { dust, emulator } = await workspace({ client: { onRequest: (curl) => lines.push(curl) } });
    const query = "It's $(echo x) `echo y` $HOME !! \\ \n \u001b[2J \u009b \u202e 瓶颈";
    await dust.runs.start({ ...question, query });
    const [line = ""] = lines;
    expect(line).not.toContain(emulator.apiKey);
    expect(line).not.toMatch(/[\p{Cc}\p{Cf}]/u);

    // A shell function stands in for curl, and prints the arguments that the shell made of the line.
    const script = `curl() { printf '%s\\n' "$@"; }; ${line}`;
    const { stdout } = await promisify(execFile)("sh", ["-c", script], {
      env: { DUST_API_KEY: "sk-pasted" },
    });
    const words = stdout.trimEnd().split("\n");
    expect(words).toContain("Authorization: Bearer sk-pasted");
    expect(JSON.parse(words.at(-1) ?? "").message.content).toBe(query);
  },
);
