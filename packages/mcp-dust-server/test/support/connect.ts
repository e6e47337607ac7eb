import { Client, type ClientCapabilities, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { Client as V1Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport as V1Stdio } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport as V1Http } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { BIN, type LaunchOptions, NEUTRAL_FOLDER, startHttp } from "./bin.ts";

const INFO = { name: "test", version: "1.0.0" };

/** The current SDK's client, speaking 2026-07-28. */
export function modernClient(capabilities: ClientCapabilities = {}, name = INFO.name) {
  return new Client({ ...INFO, name }, { capabilities, versionNegotiation: { mode: { pin: "2026-07-28" } } });
}

/** `@modelcontextprotocol/sdk`, which opens with `initialize`. */
export function v1Client(capabilities: ClientCapabilities = {}, name = INFO.name) {
  return new V1Client({ ...INFO, name }, { capabilities });
}

/** Starts the built server as the client's child. `await using` closes both. */
export async function connectStdio<C extends Client | V1Client>(client: C, options: LaunchOptions) {
  const { env = {}, args = [], cwd = NEUTRAL_FOLDER } = options;
  const launch = { command: process.execPath, args: [BIN, ...args], env, cwd, stderr: "ignore" as const };
  if (client instanceof Client) await client.connect(new StdioClientTransport(launch));
  else await client.connect(new V1Stdio(launch));
  return Object.assign(client, { [Symbol.asyncDispose]: () => client.close() });
}

export async function connectHttp<C extends Client | V1Client>(client: C, url: URL, token?: string) {
  const options = { requestInit: { headers: token ? { authorization: `Bearer ${token}` } : undefined } };
  if (client instanceof Client) await client.connect(new StreamableHTTPClientTransport(url, options));
  else await client.connect(new V1Http(url, options));
  return Object.assign(client, { [Symbol.asyncDispose]: () => client.close() });
}

async function connectToOwnHttp<C extends Client | V1Client>(client: C, options: LaunchOptions) {
  const server = await startHttp(options);
  return Object.assign(await connectHttp(client, server.url), {
    async [Symbol.asyncDispose]() {
      await client.close();
      await server.stop();
    },
  });
}

/** Each client on each transport, with a server of its own, for `describe.each`. */
export const PAIRINGS = [
  { name: "current client, stdio", open: (options: LaunchOptions) => connectStdio(modernClient(), options) },
  {
    name: "current client, HTTP",
    open: (options: LaunchOptions) => connectToOwnHttp(modernClient(), options),
  },
  { name: "v1 client, stdio", open: (options: LaunchOptions) => connectStdio(v1Client(), options) },
  { name: "v1 client, HTTP", open: (options: LaunchOptions) => connectToOwnHttp(v1Client(), options) },
];
