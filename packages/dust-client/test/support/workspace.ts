import { type AgentDefinition, type EmulatorOptions, startEmulator } from "@dustbridge/dust-emulator";
import { onTestFinished } from "vitest";
import { createDustClient, type DustClientOptions, DustError } from "../../src/index.ts";
import { expectSdkToAccept } from "./contract.ts";

interface Setup extends EmulatorOptions {
  /** The script of the agent that `question` asks. */
  run?: AgentDefinition["run"];
  client?: Partial<DustClientOptions>;
}

export const question = { agent: { id: "scripted" }, query: "Go on" };

/** An emulator and a client for one test, every request of which is then held to the SDK's schemas. */
export async function workspace({ run = (turn) => turn.say("Done."), client, ...options }: Setup = {}) {
  const extraAgents = [{ name: "Scripted", sId: "scripted", run }, ...(options.extraAgents ?? [])];
  const emulator = await startEmulator({ ...options, extraAgents });
  onTestFinished(async () => {
    await emulator.close();
    emulator.requests.forEach(expectSdkToAccept);
  });
  const { workspaceId, apiKey, url } = emulator;
  const connect = (overrides?: Partial<DustClientOptions>) =>
    createDustClient({ workspaceId, apiKey, baseUrl: url, ...client, ...overrides });
  const sent = (method: string, ending: string) =>
    emulator.requests.filter((request) => request.method === method && request.path.endsWith(ending));
  return { emulator, faults: emulator.faults, dust: connect(), connect, sent };
}

export async function failureOf(call: Promise<unknown>) {
  const outcome = await call.catch((error: unknown) => error);
  if (!(outcome instanceof DustError)) throw new Error("Expected a DustError", { cause: outcome });
  return outcome;
}

export function toolOutput(kind: string, fields: object) {
  return { type: "resource", resource: { mimeType: `application/vnd.dust.tool-output.${kind}`, ...fields } };
}

export function searchResult(ref: string, title: string) {
  return toolOutput("data-source-search-result", { ref, text: title, uri: `https://example.com/${title}` });
}
