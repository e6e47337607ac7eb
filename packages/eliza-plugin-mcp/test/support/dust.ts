import { fileURLToPath } from "node:url";
import type { Emulator } from "@dustbridge/dust-emulator";
import { plan } from "./scripted-model.ts";

/** The entry of Dustbridge's own server, on an emulator. */
export function dustServer({ url, workspaceId, apiKey }: Emulator, env: Record<string, string> = {}) {
  return {
    command: process.execPath,
    args: [fileURLToPath(import.meta.resolve("@dustbridge/mcp-dust-server/bin"))],
    env: { DUST_DOMAIN: url, DUST_WORKSPACE_ID: workspaceId, DUST_API_KEY: apiKey, ...env },
  };
}

export const askingDust = (agent: string, query: string) => ({
  planner: plan("CALL_TOOL", { server: "dust", tool: "ask_agent", arguments: { agent, query } }),
});
