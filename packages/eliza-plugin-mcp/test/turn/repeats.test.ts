import { beforeAll, beforeEach, expect, test } from "vitest";
import { newRoom } from "../support/agent.ts";
import { call, type Desk, startDesk } from "../support/desk.ts";
import { decide, plan, tag } from "../support/scripted-model.ts";

const [on, off] = ["on", "off"].map((note) => call("add_note", { note }));
const read = call("get_weather", { city: "Oslo" });
const steps = (first: unknown, ...rest: unknown[]) => ({
  planner: plan("CALL_TOOL", first),
  step: rest.map(tag),
});

let desk: Desk;
const ran = (by = desk) => by.received().flatMap(({ name, args }) => args?.note ?? name ?? []);
beforeAll(async () => {
  desk = await startDesk();
});
beforeEach(() => void desk.received());

test("a change runs again after another change, but not after a read", async () => {
  await desk.say("Blink", steps(on, off, on, read, on));
  expect(ran()).toEqual(["on", "off", "on", "get_weather"]);
});

test("so it does within one step", async () => {
  await desk.say("Blink", steps([on, off, on]));
  expect(ran()).toEqual(["on", "off", "on"]);
});

test("so it does in multi-step mode", async () => {
  const own = await startDesk({ core: "1.7 multi-step" });
  await own.say("Blink", { decision: [on, off, on, on].map((step) => decide("CALL_TOOL", step)) });
  expect(ran(own)).toEqual(["on", "off", "on"]);
});

test("a step of two changes that is repeated whole runs once", async () => {
  await desk.say("Both", steps([on, off], [on, off]));
  expect(ran().sort()).toEqual(["off", "on"]);
});

test("two changes in turn end at the step limit", async () => {
  await desk.say("Blink", steps(on, ...Array(25).fill([off, on]).flat()));
  expect(ran()).toHaveLength(39);
});

test("an approved call is asked for again after another change, and not before", async () => {
  const room = newRoom();
  const remove = call("delete_file", { path: "a" });
  await desk.say("Delete, note, delete", steps(remove), room);
  expect((await desk.say("yes", { step: [tag(on), tag(remove)] }, room)).text).toContain("needs approval");
  expect(ran()).toEqual(["delete_file", "on"]);
  expect((await desk.say("yes", { step: [tag(remove)] }, room)).text).toBe("Done.");
  expect(ran()).toEqual(["delete_file"]);
});

test("a call whose question was declined is not sent again, even after another change", async () => {
  const room = newRoom();
  const form = { message: "Send it?", requestedSchema: { type: "object", properties: {} } };
  await desk.say("Send", steps(call("enquire", { form })), room);
  await desk.say("no", { step: [tag(on), tag(call("enquire", { form }))] }, room);
  expect(ran()).toEqual(["enquire", "on"]);
});

test("nor is a call that may have run unseen", async () => {
  const own = await startDesk();
  const { calls } = await own.say("Go", steps(call("crash"), on, call("crash")));
  expect(calls.at(-1)?.prompt).toContain("Do not repeat it");
  expect(ran(own).filter((name) => name === "crash")).toHaveLength(1);
});

test("read-only twins both run, and the model is told when others are merged", async () => {
  const { calls } = await desk.say("Twice each", steps([read, read, on, on]));
  expect(ran().sort()).toEqual(["get_weather", "get_weather", "on"]);
  expect(calls[1]?.prompt).toContain('Identical calls to ["desk/add_note"] were left out');
});
