import { appendFileSync, readFileSync, writeFileSync } from "node:fs";

/** A request as a server received it. */
export interface Received {
  /** `server/tool`, or a resource's URI. */
  target: string;
  args: Record<string, unknown>;
  isReadOnly: boolean;
}

export function record(journal: string, received: Received): void {
  appendFileSync(journal, `${JSON.stringify(received)}\n`);
}

/** What the servers received while `work` ran, in order. */
export async function receivedDuring<Value>(
  journal: string,
  work: () => Promise<Value>,
): Promise<{ value: Value; received: Received[] }> {
  writeFileSync(journal, "");
  const value = await work();
  const lines = readFileSync(journal, "utf8").split("\n").filter(Boolean);
  return { value, received: lines.map((line) => JSON.parse(line)) };
}
