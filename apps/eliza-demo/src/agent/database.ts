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
  const adapter = keepingEnvironment(() => createDatabaseAdapter({ dataDir: "memory://" }, agentId));
  await adapter.init();
  migrated ??= adapter.runPluginMigrations?.([plugin]);
  await migrated;
  return adapter;
}

/** plugin-sql loads the nearest `.env` above the working directory, which may be another project's. */
function keepingEnvironment<Result>(work: () => Result): Result {
  const known = new Set(Object.keys(process.env));
  process.env.DOTENV_CONFIG_QUIET ??= "true";
  const result = work();
  for (const name of Object.keys(process.env)) if (!known.has(name)) delete process.env[name];
  return result;
}
