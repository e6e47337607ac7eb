import { describe, expect, test } from "vitest";
import { scene, WAYS } from "./scene.ts";

const namesOf = (items: { name: string }[]) => items.map(({ name }) => name);
const env = { DUST_AGENT_NAME: "SystemsThinking", DUST_WORKSPACE_NAME: "Example Co" };

describe.each(WAYS)("%s", (way) => {
  test("the lists are short, and cost no request to Dust", async () => {
    const { client, tools, dust } = await scene({ way, env });
    expect(namesOf(tools)).toEqual([
      "ask_agent",
      "dust_systems_thinking",
      "get_answer",
      "respond_to_agent",
      "cancel_answer",
      "list_agents",
      "get_conversation",
      "get_file",
      "search_knowledge",
      "list_sources",
      "read_document",
      "read_table",
    ]);
    const shown = tools.map(({ name, description, inputSchema }) => ({ name, description, inputSchema }));
    expect(JSON.stringify(shown).length).toBeLessThan(9_500);
    expect(client.getInstructions()).toContain("Example Co");
    expect(namesOf((await client.listPrompts()).prompts)).toEqual(["ask", "systems_thinking", "research"]);
    expect((await client.listResourceTemplates()).resourceTemplates).toHaveLength(3);
    await client.listResources();
    expect(dust.requests).toEqual([]);
  });

  test("resources and prompts work, with completion", async () => {
    const documents = [{ id: "plans/q1 100%", title: "Plan", text: "Ship it." }];
    const { client, call } = await scene({ way, env, extraSources: [{ name: "Road maps", documents }] });
    const read = async (uri: string) =>
      ((await client.readResource({ uri })).contents[0] as { text: string }).text;
    const complete = async (...[params]: Parameters<typeof client.complete>) =>
      (await client.complete(params)).completion.values;

    const { data } = await call("ask_agent", { query: "What is a bottleneck?" });
    expect(await read(`dust://conversations/${data.conversation_id}`)).toContain(data.answer);
    expect(await read("dust://agents/concierge")).toContain("- id: concierge1");
    expect(await read("dust://documents/Road%20maps/plans%2Fq1%20100%25")).toBe("# Plan\n\nShip it.");
    await expect(read("dust://conversations/unknown")).rejects.toMatchObject({ code: -32602 });

    const ref = { type: "ref/resource", uri: "dust://documents/{source}/{document_id}" } as const;
    const context = { arguments: { source: "Road maps" } };
    expect(await complete({ ref, argument: { name: "source", value: "road" } })).toEqual(["Road maps"]);
    expect(await complete({ ref, argument: { name: "document_id", value: "q1" }, context })).toEqual([
      "plans/q1 100%",
    ]);
    const prompt = { type: "ref/prompt", name: "ask" } as const;
    expect(await complete({ ref: prompt, argument: { name: "agent", value: "in" } })).toEqual([
      "IncidentGuide",
      "SystemsThinking",
    ]);

    for (const [name, args, tool] of [
      ["ask", { question: "Why $& {x}?", agent: "Concierge" }, 'ask_agent with the agent "Concierge"'],
      ["systems_thinking", { situation: "Why $& {x}?" }, "Call ask_agent for"],
      ["research", { topic: "Why $& {x}?" }, "search_knowledge"],
    ] as const) {
      const { messages } = await client.getPrompt({ name, arguments: args });
      const text = messages.map(({ content }) => (content.type === "text" ? content.text : "")).join();
      expect(text).toContain(tool);
      expect(text.endsWith(": Why $& {x}?")).toBe(true);
    }
  });
});

test("toolsets add the writing tools, and --read-only takes them away", async () => {
  const all = await scene({ args: ["--toolsets", "all"] });
  const writers = ["upsert_document", "delete_document", "upsert_rows", "run_app"];
  expect(namesOf(all.tools.filter((tool) => tool.annotations?.destructiveHint))).toEqual([
    "respond_to_agent",
    ...writers,
  ]);

  const readOnly = await scene({ args: ["--toolsets", "all", "--read-only"] });
  expect(namesOf(readOnly.tools)).toEqual(namesOf(all.tools).filter((name) => !writers.includes(name)));
  await expect(readOnly.call("delete_document", { source: "Runbooks", document_id: "x" })).rejects.toThrow(
    "not found",
  );
});

test("a server for knowledge alone never mentions agents' tools", async () => {
  const { client, tools } = await scene({ args: ["--toolsets", "knowledge"] });
  expect(namesOf((await client.listPrompts()).prompts)).toEqual(["research"]);
  expect(JSON.stringify([tools, client.getInstructions()])).not.toContain("ask_agent");
});

test("each pinned agent gets one tool with a name that hosts accept", async () => {
  const extraAgents = ["HRBot2", "Équipe Données", "営業", "経理"].map((name) => ({ name, run: () => {} }));
  const { tools, call, dust } = await scene({
    extraAgents,
    env: { DUST_AGENT_NAME: "", DUST_AGENT_ID: "sysThink01" },
    args: ["--agents", "HRBot2,hrbot2,Équipe Données,営業,経理,sysThink01"],
  });
  const pinned = namesOf(tools).filter((name) => name.startsWith("dust_"));
  expect(pinned).toEqual([
    "dust_agent",
    "dust_hr_bot2",
    "dust_equipe_donnees",
    "dust_agent_2",
    "dust_agent_3",
  ]);
  for (const name of pinned) await call(name, { query: "Hi" });
  expect(dust.runs.map(({ agent }) => agent)).toEqual(["SystemsThinking", ...namesOf(extraAgents)]);
});
