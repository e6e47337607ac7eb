// What the conformance suite runs: a user of the hub who signs in when told to, and calls every tool.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createHub, HubError, type RemoteServerConfig, signIn, type Tool } from "../../../src/hub/index.ts";
import { visit } from "./browser.ts";

interface ToolCall {
  name: string;
  arguments: Record<string, unknown>;
}

const given: { client_id?: string; client_secret?: string; toolCalls?: ToolCall[] } = JSON.parse(
  process.env.MCP_CONFORMANCE_CONTEXT ?? "{}",
);
const config: RemoteServerConfig = {
  url: process.argv.at(-1) ?? "",
  oauth: {
    grant: process.env.MCP_CONFORMANCE_SCENARIO?.includes("client-credentials")
      ? "client_credentials"
      : undefined,
    clientId: given.client_id,
    clientSecret: given.client_secret,
    clientMetadataUrl: "https://conformance-test.local/client-metadata.json",
  },
};
const folder = mkdtempSync(join(tmpdir(), "hub-conformance-"));
const shared = {
  clientInfo: { name: "dustbridge", version: "1.0.0" },
  tokenFile: join(folder, "tokens.json"),
};
const hub = createHub({ ...shared, logger: console });
let signInsLeft = 3;

async function signedIn(work: () => Promise<unknown>): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof HubError && error.code === "needs_sign_in" && signInsLeft-- > 0))
      return console.error(error);
    await signIn({ ...shared, config, onAuthorizationUrl: visit });
    await signedIn(work);
  }
}

function sampleCall({ name, inputSchema }: Tool): ToolCall {
  const samples: Record<string, unknown> = { number: 1, integer: 1, boolean: true, string: "text" };
  const fields = Object.entries(inputSchema.properties ?? {}) as [string, { type: string }][];
  return { name, arguments: Object.fromEntries(fields.map(([field, { type }]) => [field, samples[type]])) };
}

try {
  hub.add("server", config);
  await signedIn(async () => {
    await (signInsLeft === 3 ? hub.ready() : hub.restart("server"));
    if (hub.servers()[0]?.status === "needs_sign_in") throw new HubError("needs_sign_in", "Not signed in.");
  });
  const { tools = [], resources = [], prompts = [] } = hub.servers()[0] ?? {};
  const onElicit = async () => ({ action: "accept" as const, content: {} });
  for (const call of given.toolCalls ?? tools.map(sampleCall)) {
    await signedIn(() => hub.callTool("server", call.name, call.arguments, { onElicit }));
  }
  for (const { uri } of resources) await signedIn(() => hub.readResource("server", uri));
  for (const { name } of prompts) await signedIn(() => hub.getPrompt("server", name));
} finally {
  await hub.stop();
  rmSync(folder, { recursive: true });
}
