// Runs one character, under Eliza's server or on a bare runtime, and tells the test when its services are up.
import { AgentRuntime, resolvePlugins } from "@elizaos/core";

const { character, isBare, seemsExposed } = JSON.parse(process.argv[2] ?? "");

// Discord's connector has no setting for the API's address.
if (process.env.DISCORD_API_ROOT) {
  const { Options } = await import("discord.js");
  const defaults = Options.createDefault();
  const rest = { ...defaults.rest, api: process.env.DISCORD_API_ROOT };
  Options.createDefault = () => ({ ...defaults, rest });
}

async function startBare() {
  const sql = await import("@elizaos/plugin-sql");
  const adapter = sql.createDatabaseAdapter({ dataDir: "memory://" }, character.id);
  await adapter.init();
  await adapter.runPluginMigrations([sql.plugin]);
  const runtime = new AgentRuntime({ character, adapter, plugins: await resolvePlugins(character.plugins) });
  await runtime.initialize();
  return runtime;
}

async function startServer() {
  const { AgentServer } = await import("@elizaos/server");
  const server = new AgentServer();
  await server.start({ port: Number(process.env.SERVER_PORT), agents: [{ character }] });
  // The socket stays bound to loopback, but the plugin now finds Eliza's default, which is every interface.
  if (seemsExposed) delete process.env.SERVER_HOST;
  const runtime = server.getAllAgents()[0];
  await runtime.getServiceLoadPromise("message-bus-service");
  return runtime;
}

const runtime = await (isBare ? startBare() : startServer());
await (await runtime.getServiceLoadPromise("mcp")).waitForInitialization();
process.once("disconnect", () => process.kill(process.pid));
process.send?.("ready");
