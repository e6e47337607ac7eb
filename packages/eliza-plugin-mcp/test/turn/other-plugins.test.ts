import type { IAgentRuntime, Memory } from "@elizaos/core";
import { expect, test } from "vitest";
import plugin from "../../src/index.ts";
import { newId, newRoom, startAgent } from "../support/agent.ts";
import { call, calling, deleted, deleting, nodeServer, scratch, startDesk } from "../support/desk.ts";
import { plan } from "../support/scripted-model.ts";

test.each(["1.7", "2.0"] as const)(
  "on core %s, a later message service that copies messages changes nothing",
  async (core) => {
    const desk = await startDesk({ core });
    const { runtime } = desk;
    const own = Object.getPrototypeOf(runtime.messageService);
    runtime.messageService = Object.assign(Object.create(own), {
      async handleMessage(_runtime: IAgentRuntime, message: Memory, ...rest: unknown[]) {
        await runtime.composeState({ ...message });
        return own.handleMessage.call(this, runtime, { ...message }, ...rest);
      },
    });
    const room = newRoom();
    const guessed = await desk.say(
      "Note",
      { planner: plan("REPLY", call("add_note", { note: "n" }), "A guess") },
      room,
    );
    expect(guessed.text).toBe("Done.");
    await desk.say("Delete it", deleting(), room);
    await desk.say("yes", {}, room);
    expect(desk.received()).toEqual([{ name: "add_note", args: { note: "n" } }, deleted()]);
  },
);

test("another service of the type mcp is left alone", async () => {
  const rival = { serviceType: "mcp", start: async () => ({ stop() {}, async waitForInitialization() {} }) };
  const plugins = [{ name: "rival", description: "Came first", services: [rival as never] }, plugin];
  const desk = { ...nodeServer("./desk-server.ts"), env: { CALL_LOG: `${scratch}/rival.log` } };
  const agent = await startAgent({ plugins, mcp: { servers: { desk } } });
  expect((await agent.say("hello")).text).toBe("Hello.");
  expect((await agent.say("Weather", calling("get_weather", { city: "Oslo" }))).text).toBe("Done.");
  await agent.stop();
});

test("code can run the action without a message being handled", async () => {
  const desk = await startDesk({ core: "2.0" });
  const { id: roomId, person: entityId } = newRoom();
  const said: unknown[] = [];
  const message = { id: newId(), roomId, entityId, content: { text: "Note", source: "timer" } };
  desk.play({ step: [`<mcp>${JSON.stringify(call("add_note", { note: "n" }))}</mcp>`] });
  await plugin.actions?.[0]?.handler(desk.runtime, message, undefined, {}, async ({ text }) =>
    said.push(text) ? [] : [],
  );
  expect([said, desk.received().length]).toEqual([["Done."], 1]);
});

test("on a core that runs no list of actions, the plugin says so once and does not throw", async () => {
  const errors: string[] = [];
  const logger = { error: (line: string) => errors.push(line) };
  await plugin.init?.({}, { logger, character: {}, stop: async () => {} } as never);
  expect(errors).toEqual([expect.stringContaining("not supported")]);
});

test.each(["1.7", "2.0"] as const)(
  "on core %s, a connector may pass on a proxy of the runtime, as Discord's does",
  async (core) => {
    const desk = await startDesk({ core });
    const service = desk.runtime.messageService;
    const handleMessage = service.handleMessage.bind(service);
    service.handleMessage = (runtime, ...rest) => handleMessage(new Proxy(runtime, {}), ...rest);
    const room = newRoom();
    await desk.say("Delete it", deleting(), room);
    await desk.say("yes", {}, room);
    expect(desk.received()).toEqual([deleted()]);
  },
);
