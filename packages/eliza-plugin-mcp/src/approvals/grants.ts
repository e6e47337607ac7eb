import type { IAgentRuntime } from "@elizaos/core";
import { readStored, writeStored } from "../storage/cache.ts";
import type { GatedCall, Person } from "../storage/records.ts";

function keyOf(person: Person, { call }: GatedCall): string {
  return `mcp:always:${person.id}:${JSON.stringify([call.server, call.name])}`;
}

/** Whether the person said `always` to this tool, as it is defined now. */
export async function isGranted(runtime: IAgentRuntime, person: Person, gated: GatedCall): Promise<boolean> {
  return (await readStored<string>(runtime, keyOf(person, gated))) === gated.fingerprint;
}

export async function grant(runtime: IAgentRuntime, person: Person, gated: GatedCall): Promise<void> {
  // Refuses to overwrite what a newer release wrote.
  await readStored(runtime, keyOf(person, gated));
  await writeStored(runtime, keyOf(person, gated), gated.fingerprint);
}
