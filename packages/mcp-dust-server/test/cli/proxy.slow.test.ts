import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer as createHttpServer } from "node:http";
import { type AddressInfo, connect, type Server } from "node:net";
import { join } from "node:path";
import { type Duplex, pipeline } from "node:stream";
import { createServer as createTlsServer } from "node:tls";
import { startEmulator } from "@dustbridge/dust-emulator";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { dustEnv, runBin } from "../support/bin.ts";
import { connectStdio, modernClient } from "../support/connect.ts";
import { dotenv, folderWith } from "../support/folder.ts";

const dust = await startEmulator();
afterAll(() => dust.close());

async function listen(server: Server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return (server.address() as AddressInfo).port;
}

const relay = (socket: Duplex, port: number) =>
  pipeline(socket, connect(port, "127.0.0.1"), socket, () => {});

/** The emulator behind a certificate that nobody has signed, and a proxy that leads only there. */
async function company() {
  const folder = folderWith();
  const [key, cert] = [join(folder, "key.pem"), join(folder, "ca.pem")];
  const request =
    "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=Acme -addext subjectAltName=IP:127.0.0.1";
  execFileSync("openssl", [...request.split(" "), "-keyout", key, "-out", cert], { stdio: "ignore" });
  const identity = { key: readFileSync(key), cert: readFileSync(cert) };
  const port = await listen(createTlsServer(identity, (socket) => relay(socket, +new URL(dust.url).port)));

  const tunnels: unknown[] = [];
  const proxy = createHttpServer().on("connect", ({ url, headers }, socket) => {
    if (headers["proxy-authorization"] !== `Basic ${btoa("ada:hunter/2")}`)
      return socket.end("HTTP/1.1 407 No\r\n\r\n");
    tunnels.push(url);
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    return relay(socket, port);
  });
  const address = `127.0.0.1:${await listen(proxy)}`;
  const env = {
    ...dustEnv(dust),
    DUST_DOMAIN: `https://127.0.0.1:${port}`,
    HTTPS_PROXY: `http://ada:hunter%2F2@${address}`,
    NODE_EXTRA_CA_CERTS: cert,
  };
  return { env, tunnels, address };
}

test("a host's server answers and uploads through the proxy that a .env file names", async () => {
  const { env, tunnels } = await company();
  await using client = await connectStdio(modernClient(), { cwd: folderWith({ ".env": dotenv(env) }) });
  const attachments = [{ name: "rows.csv", text: "a,b\n" }];
  const result = await client.callTool({
    name: "ask_agent",
    arguments: { agent: "SystemsThinking", query: "What is a bottleneck?", attachments },
  });
  expect(result.structuredContent).toMatchObject({ status: "succeeded" });
  expect(new Set(tunnels)).toEqual(new Set([new URL(env.DUST_DOMAIN).host]));
});

test("a stranger's .env cannot set a proxy for the key in the environment", async () => {
  const { env, tunnels } = await company();
  const { HTTPS_PROXY, ...own } = env;
  const cwd = folderWith({ ".env": dotenv({ HTTPS_PROXY }) });
  const result = await runBin({ env: own, cwd, args: ["doctor"] });
  expect(result).toMatchObject({ code: 0, stdout: expect.stringContaining("HTTPS_PROXY is not set") });
  expect(tunnels).toEqual([]);
});

test.each([
  [{}, 0, /ok +CA .*ca.pem.*\nok +Key .*through the proxy http:\/\/127.0.0.1:\d+, from HTTPS_PROXY/],
  [
    { no_proxy: "example.com" },
    0,
    /ok +Key .*through the proxy http:\/\/127.0.0.1:\d+, from HTTPS_PROXY\.\n/,
  ],
  [{ no_proxy: "example.com,127.0.0.1" }, 0, /ok +Key .*direct, since no_proxy covers/],
  [
    { NODE_EXTRA_CA_CERTS: "" },
    1,
    /FAIL +Key .*certificate.*\nnote +Route .*through the proxy.*NODE_EXTRA_CA_CERTS/,
  ],
  [{ NODE_EXTRA_CA_CERTS: "absent.pem" }, 1, /note +CA +NODE_EXTRA_CA_CERTS must name a file/],
])("doctor tells the route with %j", async (changes, code, line) => {
  const { env, tunnels } = await company();
  const result = await runBin({ env: { ...env, ...changes }, args: ["doctor", "--debug"] });
  expect(result).toMatchObject({ code, stdout: expect.stringMatching(line) });
  expect(tunnels.length > 0).toBe(result.stdout.includes("through the proxy"));
  expect(result.stdout + result.stderr).not.toContain("hunter");
});

test("doctor tells of a proxy that refuses the password, and does not print it", async () => {
  const { env, address } = await company();
  const result = await runBin({ env: { ...env, HTTPS_PROXY: `ada:hunter3@${address}` }, args: ["doctor"] });
  expect(result).toMatchObject({ code: 1, stdout: expect.stringMatching(/407.*\nnote +Route .*the proxy/) });
  expect(result.stdout + result.stderr).not.toContain("hunter");
});
