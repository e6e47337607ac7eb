import "../src/agent/quiet.ts";
import type { McpService } from "@dustbridge/eliza-plugin-mcp";
import { ElizaOS, parseCharacter } from "@elizaos/core";
import { expect, onTestFinished, test } from "vitest";
import written from "../character.json" with { type: "json" };
import { openDatabase } from "../src/agent/database.ts";
import { converse, newId, newRoom } from "../src/agent/room.ts";
import { ownWorkspace } from "./support/demo.ts";
import { MODEL_KEY, startModelEndpoint } from "./support/model-endpoint.ts";

Object.assign(globalThis, { AI_SDK_LOG_WARNINGS: false });

test("the character file runs on Eliza's own orchestrator, which loads each plugin by name", async () => {
  const { env } = await ownWorkspace();
  const { url } = await startModelEndpoint();
  const secrets = {
    ...env,
    DUST_AGENT_NAME: "SystemsThinking",
    OPENAI_API_KEY: MODEL_KEY,
    OPENAI_BASE_URL: `${url}/v1`,
    OPENAI_EMBEDDING_URL: `${url}/v1`,
  };
  const character = { ...parseCharacter(written), id: newId(), secrets };
  const [runtime] = await new ElizaOS().addAgents(
    [{ character, plugins: character.plugins, databaseAdapter: await openDatabase(character.id) }],
    { autoStart: true, returnRuntimes: true, skipMigrations: true, isTestMode: true },
  );
  if (!runtime) throw new Error("The agent did not start.");
  onTestFinished(() => runtime.stop());
  const mcp = (await runtime.getServiceLoadPromise("mcp")) as McpService;
  expect(runtime.getService<McpService>("mcp")).toBe(mcp);
  await mcp.waitForInitialization();

  const [reply] = await converse(runtime, "Where is our bottleneck?", newRoom());

  expect(reply?.text).toContain("[1] Bottlenecks (https://example.com/systems/bottlenecks)");
});
