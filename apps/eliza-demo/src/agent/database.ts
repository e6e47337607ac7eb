/// <reference path="./plugin-sql.d.ts" />
import type { IDatabaseAdapter, UUID } from "@elizaos/core";
import { createDatabaseAdapter, plugin } from "@elizaos/plugin-sql";

export const SQL_PLUGIN = plugin.name;

let migrated: Promise<void> | undefined;

/**
 * PGlite in memory. plugin-sql keeps one database for the process, so agents share it. It is migrated
 * here because the runtime reads the agents table before it runs its own migrations.
 */
export async function openDatabase(agentId: UUID): Promise<IDatabaseAdapter> {
  const adapter = createDatabaseAdapter({ dataDir: "memory://" }, agentId);
  await adapter.init();
  migrated ??= adapter.runPluginMigrations?.([plugin]);
  await migrated;
  return adapter;
}
