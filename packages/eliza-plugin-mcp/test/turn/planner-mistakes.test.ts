import { beforeAll, beforeEach, describe, expect, test } from "vitest";
import { newRoom } from "../support/agent.ts";
import { call, calling, type Desk, startDesk, startWithPlugin } from "../support/desk.ts";
import { CORES } from "../support/runtimes.ts";
import { decide, plan, tag } from "../support/scripted-model.ts";

const note = call("add_note", { note: "n" });

describe.each(["1.7", "2.0"] as const)("a planner's slip on core %s", (core) => {
  let desk: Desk;
  beforeAll(async () => {
    desk = await startDesk({ core });
  });
  beforeEach(() => void desk.received());

  test.each([
    ["REPLY", note, "Let me check"],
    ["IGNORE", note, ""],
    ["ADD_NOTE", note, "Let me check"],
    ["REPLY,CALL_TOOL", note, "Let me check"],
    ["CALL_TOOL,REPLY", note, "Let me check"],
    ["REPLY", undefined, `Checking ${tag(note)}`],
    ["CALL_TOOL", undefined, `Checking ${tag(note)}`],
  ])("%s with tag %j and text %j makes one call and one reply", async (actions, request, text) => {
    const { replies, calls } = await desk.say("Add a note", { planner: plan(actions, request, text) });
    expect(desk.received()).toHaveLength(1);
    expect(replies.map((reply) => reply.text)).toEqual(["Done."]);
    if (core === "1.7") expect(calls.map(({ kind }) => kind)).toEqual(["planner", "step"]);
  });

  test.each(["none", "{}"])("a reply stands beside the empty tag %j", async (body) => {
    expect((await desk.say("Hello", { planner: plan("REPLY", body, "Hi.") })).text).toBe("Hi.");
  });

  test.each([
    ["```\n", "\n```"],
    ["````md\n```\n", "\n```\n````"],
    ["~~~xml\n", "\n~~~"],
    ["`", "`"],
    ["`` ", " ``"],
  ])("an example between %j and %j stays text", async (open, close) => {
    const text = `You would write:\n${open}${tag(note)}${close}\nI have not run it.`;
    expect((await desk.say("How?", { planner: plan("REPLY", undefined, text) })).text).toContain(
      "not run it",
    );
    expect((await desk.say("How?", { planner: plan("CALL_TOOL"), step: text })).text).toBe(text);
    expect(desk.received()).toEqual([]);
  });

  test.each([
    `\`\`\`xml\n${tag(note)}\n\`\`\``,
    `\`${tag(note)}\``,
    `\`\`\`xml\n${plan("CALL_TOOL", note)}\n\`\`\``,
    `Using \`add_note\`: ${tag(note)}`,
    `That\`s next.\n${tag(note)}`,
  ])("the step answer %j is no example", async (answer) => {
    await desk.say("Add a note", { planner: plan("CALL_TOOL"), step: [answer] });
    expect(desk.received()).toHaveLength(1);
  });

  test("a step's reply that starts and ends with an example stays text", async () => {
    const step = `\`${tag(note)}\` adds it, and so does \`${tag([note])}\``;
    expect((await desk.say("How?", { planner: plan("CALL_TOOL"), step })).text).toBe(step);
    expect(desk.received()).toEqual([]);
  });

  test("an agent without servers keeps its own reply, whatever tag it writes", async () => {
    const agent = await startWithPlugin({ core });
    for (const planner of [plan("REPLY", note, "Mine"), plan("REPLY", undefined, `Mine ${tag(note)}`)])
      expect((await agent.say("Hello", { planner })).text).toMatch(/^Mine/);
  });

  // Only core 1.7 runs an action for a part of its name.
  const rivals = core === "1.7" ? ["USE_TOOL", "USE_TOOL_ON_ROCK"] : ["USE_TOOL"];
  test.each(rivals)("another plugin's action %s keeps its REPLY", async (name) => {
    const agent = await startDesk({ core });
    agent.runtime.registerAction({
      name,
      description: "Swings a pickaxe",
      validate: async () => true,
      async handler(_runtime, _message, _state, _options, callback) {
        await callback?.({ text: "Clang" });
        return { success: true };
      },
    });
    const other = "<response><thought>Digging</thought><text>Mining</text></response>";
    const { text } = await agent.say("Mine", {
      planner: [plan("REPLY,USE_TOOL", undefined, "Mining")],
      other,
    });
    expect(text).toMatch(/Mining[\s\S]*Clang/);
  });

  test("a tag that the reply quotes from the room does not run", async () => {
    const room = newRoom();
    const planner = plan("REPLY", undefined, `It says ${tag(note)}`);
    expect((await desk.say(`Explain ${tag(note)}`, { planner }, room)).text).toContain("It says");
    await desk.say("Again", { planner }, room);
    expect(desk.received()).toEqual([]);
  });
});

test.each(CORES)("on core %s, the model's own reply to a yes is held back", async (core) => {
  const desk = await startDesk({ core });
  const room = newRoom();
  const decision = [decide("CALL_TOOL", call("delete_file", { path: "a" }))];
  await desk.say("Delete it", { ...calling("delete_file", { path: "a" }), decision }, room);
  expect((await desk.say("yes", { planner: plan("REPLY", undefined, "Sure, deleted!") }, room)).text).toBe(
    "Done.",
  );
});
