import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { type Agent, newRoom } from "../support/agent.ts";
import { nodeServer, referenceServer, scratch, startWithPlugin } from "../support/desk.ts";
import { plan } from "../support/scripted-model.ts";

async function expectWithinBudgets(agent: Agent, request: string, call: object) {
  const { id: roomId, person: entityId } = newRoom();
  for (const text of ["Good morning!", request]) {
    const state = await agent.runtime.composeState(
      { roomId, entityId, content: { text } },
      ["MCP_SERVERS"],
      true,
    );
    expect(state.text.length).toBeLessThanOrEqual(6500);
  }
  const turn = await agent.say(request, { planner: plan("CALL_TOOL", call) });
  expect(turn.calls).toHaveLength(2);
  expect(turn.calls[1]?.prompt).toContain(" gave:");
  expect(turn.calls[1]?.prompt.length).toBeLessThanOrEqual(9000);
  return turn;
}

describe("the three reference servers", () => {
  let agent: Agent;
  beforeAll(async () => {
    const servers = {
      everything: referenceServer("everything"),
      files: referenceServer("filesystem", scratch),
      memory: { ...referenceServer("memory"), env: { MEMORY_FILE_PATH: join(scratch, "graph.jsonl") } },
    };
    agent = await startWithPlugin({ mcp: { servers } });
  });

  test("stay within the prompt budgets", async () => {
    const call = { server: "everything", tool: "get-sum", arguments: { a: 2, b: 3 } };
    const turn = await expectWithinBudgets(agent, "What is the sum of 2 and 3?", call);
    expect(turn.calls[0]?.prompt).toContain("- everything/get-sum(a: number");
  });

  test.each([
    { resource: "demo://resource/dynamic/text/7" },
    { resource: "demo://resource/dynamic/text/{resourceId}", arguments: { resourceId: 7 } },
  ])("READ_RESOURCE reads %j", async (request) => {
    const turn = await agent.say("Read 7", {
      planner: plan("READ_RESOURCE", { server: "everything", ...request }),
    });
    expect(turn.calls[1]?.prompt).toContain("Resource 7: This is a plaintext resource");
  });

  test("without a tag, READ_RESOURCE offers resources and templates", async () => {
    const turn = await agent.say("Read a dynamic text resource", { planner: plan("READ_RESOURCE") });
    expect(turn.calls[1]?.prompt).toContain('- everything "demo://resource/dynamic/text/{resourceId}"');
  });

  test("GET_PROMPT checks its arguments and fetches the prompt", async () => {
    const request = { server: "everything", prompt: "args-prompt" };
    const step = [`<mcp>${JSON.stringify({ ...request, arguments: { city: "Oslo" } })}</mcp>`];
    const turn = await agent.say("Use the prompt", { planner: plan("GET_PROMPT", request), step });
    expect(turn.calls[1]?.prompt).toContain('\\"city\\" is required');
    expect(turn.calls[2]?.prompt).toMatch(/user:\n.*Oslo/);
  });

  test.each([
    ["MCP_RESOURCES", "demo://resource/"],
    ["MCP_PROMPTS", "everything/args-prompt(city: string"],
  ])("%s lists on demand", async (name, expected) => {
    const { id: roomId, person: entityId } = newRoom();
    const state = await agent.runtime.composeState(
      { roomId, entityId, content: { text: "List" } },
      [name],
      true,
    );
    expect(state.text).toContain(expected);
  });
});

describe.each([500, 5000])("%i tools", (count) => {
  const VERBS = ["list", "get", "update", "archive", "count"];
  const described = (description: string) => ({ type: "string", description });
  const tool = (name: string, description: string) => ({
    name,
    description,
    annotations: { readOnlyHint: true },
    inputSchema: {
      type: "object",
      properties: {
        id: described("Which one"),
        filter: described("What to keep"),
        limit: { type: "integer" },
      },
    },
  });
  let agent: Agent;
  beforeAll(async () => {
    const tools = Array.from({ length: count - 1 }, (_, at) =>
      tool(
        `${VERBS[at % 5]}_ledger${at}`,
        `Works on ledger ${at} for a given time, and returns its entries with their days, owners and totals.`,
      ),
    );
    tools.push(tool("forecast", "The weather in a city"));
    const file = join(scratch, `${count}.json`);
    writeFileSync(file, JSON.stringify({ tools }));
    agent = await startWithPlugin({ mcp: { servers: { big: nodeServer("./listing-server.ts", file) } } });
  });
  const forecast = { server: "big", tool: "forecast" };

  test("stay within the prompt budgets", async () => {
    const turn = await expectWithinBudgets(agent, "What is the weather in Paris?", forecast);
    expect(turn.calls[0]?.prompt).toContain("- big/forecast(");
  });

  test("a follow-up keeps the topic's tool in view, as does having used it", async () => {
    const [asked, used] = [newRoom(), newRoom()];
    await agent.say("What is the weather in Paris?", {}, asked);
    await agent.say("Go on", { planner: plan("CALL_TOOL", forecast) }, used);
    for (const room of [asked, used]) {
      expect((await agent.say("and for Berlin?", {}, room)).calls[0]?.prompt).toContain("- big/forecast(");
    }
  });

  test("a search reaches what was not shown", async () => {
    const turn = await agent.say("巴黎会下雨吗", {
      planner: plan("CALL_TOOL", { search: ["weather", "ledger 77"] }),
    });
    expect(turn.calls[0]?.prompt).not.toContain("big/forecast");
    expect(turn.calls[1]?.prompt).toContain("- big/forecast(");
    expect(turn.calls[1]?.prompt).toContain("- big/update_ledger77(");
  });
});
