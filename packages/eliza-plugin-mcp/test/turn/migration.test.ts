import { afterEach, beforeAll, beforeEach, expect, test, vi } from "vitest";
import written from "../fixtures/cache-v1.json" with { type: "json" };
import { newId, newRoom } from "../support/agent.ts";
import { type Desk, deleted, deleting, publicRoom, startDesk } from "../support/desk.ts";

// The fixture holds cache entries as commit 6096c2b wrote them, for the desk server and these people.
const person = "11111111-1111-4111-8111-111111111111";
const operator = "22222222-2222-4222-8222-222222222222";

let desk: Desk;
beforeAll(async () => {
  desk = await startDesk();
});
beforeEach(() => void desk.received());
afterEach(() => void vi.useRealTimers());

/** A minute after the entry was written. */
async function roomWith(name: keyof typeof written, agent = desk, room = newRoom({ person })) {
  const { waiting } = JSON.parse(written[name].json);
  vi.useFakeTimers({
    toFake: ["Date"],
    shouldAdvanceTime: true,
    now: (waiting?.askedAt ?? Date.now()) + 60_000,
  });
  await agent.runtime.setCache(`mcp:room:${room.id}`, written[name]);
  return room;
}

test("a waiting request takes a yes, and its job goes on from what it had done", async () => {
  const room = await roomWith("approval");
  const { calls } = await desk.say("yes", {}, room);
  expect(desk.received()).toEqual([deleted("draft.txt"), { name: "add_note", args: { note: "deleted" } }]);
  expect(calls[0]?.prompt).toMatch(/Look it up, then delete the draft[\s\S]*c-42[\s\S]*Did delete_file/);
  expect((await desk.say("And then?", {}, room)).calls[0]?.prompt).toContain("conversation_id: c-42");
});

test("it is shown again if somebody had written since", async () => {
  const room = await roomWith("approval");
  const { runtime } = desk;
  const ids = { entityId: person, roomId: room.id } as const;
  await runtime.ensureConnection({ ...ids, worldId: room.id, source: room.source, name: "Visitor" });
  await runtime.createMemory(
    { ...ids, id: newId(), createdAt: Date.now(), content: { text: "No, keep it" } },
    "messages",
  );
  expect((await desk.say("ok thanks", {}, room)).text).toContain("needs approval");
  expect(desk.received()).toEqual([]);
});

test("one that was shown with a number still takes that number", async () => {
  const agent = await startDesk({ mcp: { operators: [operator] } });
  const room = await roomWith("numbered", agent, publicRoom({ person }));
  await agent.say(`yes ${JSON.parse(written.numbered.json).waiting.code}`, {}, room, operator);
  expect(agent.received()).toEqual([deleted("b.txt")]);
});

test.each([
  ["question", "`desk/enquire` was cut short"],
  ["running", "`desk/delete_file` was cut short"],
  ["answered", "I did not run `desk/delete_file`"],
] as const)("what was %s at the upgrade is reported, and not sent again", async (name, report) => {
  expect((await desk.say("yes", deleting(), await roomWith(name))).text).toContain(report);
  expect(desk.received()).toEqual([]);
});

test("an always holds, and is bound to the server's entry at its first use", async () => {
  const first = await startDesk();
  await first.runtime.setCache(`mcp:always:${person}:["desk","delete_file"]`, written.grant);
  await first.say("Delete it", deleting(), newRoom({ person }));
  expect(first.received()).toEqual([deleted()]);
  await first.stop();

  const second = await startDesk({ store: first.store, env: { STAGE: "production" } });
  expect((await second.say("Delete it", deleting(), newRoom({ person }))).text).toContain("needs approval");
});
