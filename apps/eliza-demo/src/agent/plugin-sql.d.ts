// plugin-sql 1.7.2 points to type declarations that it does not ship.

declare module "@elizaos/plugin-sql" {
  import type { IDatabaseAdapter, UUID } from "@elizaos/core";
  export const plugin: { name: string; schema: Record<string, Record<string, unknown>> };
  export function createDatabaseAdapter(config: { dataDir: string }, agentId: UUID): IDatabaseAdapter;
}
