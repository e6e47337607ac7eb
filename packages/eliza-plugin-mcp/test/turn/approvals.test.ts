import { afterEach, beforeAll, beforeEach, describe, expect, test, vi } from "vitest";
import { newId, newRoom } from "../support/agent.ts";
import { call, calling, type Desk, startDesk } from "../support/desk.ts";
import { plan, tag } from "../support/scripted-model.ts";

const deleting = (path = "a.txt") => calling("delete_file", { path });
const deleted = (path = "a.txt") => ({ name: "delete_file", args: { path } });
const publicRoom = () => newRoom({ type: "GROUP", source: "discord" });
const SILENT = { shouldRespond: "<response><action>IGNORE</action></response>" };

afterEach(() => void vi.useRealTimers());

describe("with no operators", () => {
  let desk: Desk;
  beforeAll(async () => {
    desk = await startDesk();
  });
  beforeEach(() => void desk.received());

  test.each(["REPLY", "IGNORE", "CALL_TOOL"])(
    "a yes takes effect when the planner picks %s",
    async (action) => {
      const room = newRoom();
      await desk.say("Delete it", deleting(), room);
      const { text } = await desk.say("@Ada YES.", { planner: plan(action) }, room);
      expect(desk.received()).toEqual([deleted()]);
      expect(text).toBe("Done.");
    },
  );

  test("the chain goes on after a yes, knowing what came before", async () => {
    const room = newRoom();
    const script = {
      ...calling("get_weather", { city: "Oslo" }),
      step: [tag(call("delete_file", { path: "a.txt" }))],
    };
    await desk.say("Check, delete, note", script, room);
    const { calls } = await desk.say("yes", { step: [tag(call("add_note", { note: "n" }))] }, room);
    expect(desk.received().map(({ name }) => name)).toEqual(["get_weather", "delete_file", "add_note"]);
    expect(calls.at(-1)?.prompt).toMatch(/# Request\nCheck, delete, note[\s\S]*Sunny in Oslo/);
  });

  test("no cancels, and a later yes finds nothing", async () => {
    const room = newRoom();
    await desk.say("Delete it", deleting(), room);
    expect((await desk.say("No", deleting(), room)).text).toContain("Cancelled");
    await desk.say("yes", {}, room);
    expect(desk.received()).toEqual([]);
  });

  test("the yes that leads to a request does not also approve it", async () => {
    await desk.say("yes", deleting());
    expect(desk.received()).toEqual([]);
  });

  test("a model's yes, a hedged yes, another person's and one in another room settle nothing", async () => {
    const room = newRoom();
    await desk.say("Delete it", deleting(), room);
    const chat = await desk.say("yes, but which one?", { planner: plan("REPLY", undefined, "yes") }, room);
    await desk.say("yes", {}, room, newId());
    await desk.say("yes", {}, newRoom({ person: room.person }));
    expect(desk.received()).toEqual([]);
    expect(chat.text).toContain("Still waiting for an answer about `desk/delete_file`");
  });

  test("racing replies run the call once, and do not approve the next", async () => {
    const room = newRoom();
    await desk.say("Delete both", deleting(), room);
    const script = { step: tag(call("delete_file", { path: "b.txt" })) };
    await Promise.all([1, 2, 3].map(() => desk.say("yes", script, room)));
    expect(desk.received()).toEqual([deleted()]);
  });

  test("a yes counts though a newer message makes the host drop its turn", async () => {
    const room = newRoom();
    await desk.say("Delete it", deleting(), room);
    const planner = async () => {
      await desk.say("and thanks for the help", {}, room);
      expect(desk.received()).toEqual([]);
      return plan("CALL_TOOL");
    };
    const dropped = await desk.say("yes", { planner }, room);
    expect(dropped.text).toBe("Done.");
    expect(desk.received()).toEqual([deleted()]);
  });

  test("every character of the call is shown, and sent", async () => {
    const room = newRoom();
    const path = `${"x".repeat(9000)}\u202e\u200b\u0000\r\`\`\`\u{e0041}end`;
    const { text } = await desk.say("Delete it", deleting(path), room);
    expect(text).toMatch(/^[\n -~]*$/);
    expect(JSON.parse(text.split("```")[1] ?? "")).toEqual({ path });
    await desk.say("yes", {}, room);
    expect(desk.received()).toEqual([deleted(path)]);
  });

  test("a call too long to show is refused", async () => {
    const room = newRoom();
    expect((await desk.say("Delete it", deleting("x".repeat(60_000)), room)).text).toContain(
      "too long to show",
    );
    await desk.say("yes", {}, room);
    expect(desk.received()).toEqual([]);
  });

  test("a request expires", async () => {
    const room = newRoom();
    await desk.say("Delete it", deleting(), room);
    vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 16 * 60_000 });
    expect((await desk.say("yes", deleting(), room)).text).toContain("not settled within 15 minutes");
    expect(desk.received()).toEqual([]);
  });

  test("a yes given in time counts though the time runs out during its turn", async () => {
    const room = newRoom();
    await desk.say("Delete it", deleting(), room);
    vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 14 * 60_000 });
    const planner = async () => {
      vi.setSystemTime(Date.now() + 2 * 60_000);
      await desk.say("lol", {}, room);
      return plan("CALL_TOOL");
    };
    await desk.say("yes", { planner }, room);
    expect(desk.received()).toEqual([deleted()]);
  });

  test("a direct chat on a public connector is declined, with the id and the setting", async () => {
    const room = newRoom({ source: "telegram" });
    const { text } = await desk.say("Delete it", deleting(), room);
    await desk.say("yes", {}, room);
    expect(text).toContain(`${room.person}; the agent's owner can add it to settings.mcp.operators`);
    expect(desk.received()).toEqual([]);
  });

  test("an API room counts as the agent's own chat", async () => {
    const room = newRoom({ source: "api", type: "API" });
    await desk.say("Delete it", deleting(), room);
    await desk.say("yes", {}, room);
    expect(desk.received()).toEqual([deleted()]);
  });

  test("a room's record from a newer release is refused and kept", async () => {
    const room = newRoom();
    await desk.runtime.setCache(`mcp:room:${room.id}`, { version: 2 });
    expect((await desk.say("Delete it", deleting(), room)).text).toContain("cannot be read");
    expect(await desk.runtime.getCache(`mcp:room:${room.id}`)).toEqual({ version: 2 });
  });
});

describe("with operators", () => {
  const operator = newId();
  let desk: Desk;
  beforeAll(async () => {
    desk = await startDesk({ mcp: { operators: [operator] } });
  });
  beforeEach(() => void desk.received());

  test("only an operator settles, even when the agent chooses not to answer the group", async () => {
    const room = publicRoom();
    await desk.say("Delete it", deleting(), room);
    for (const word of ["yes", "always"]) await desk.say(word, deleting(), room);
    await desk.say("no", deleting(), room, newId());
    expect(desk.received()).toEqual([]);
    expect((await desk.say("yes", SILENT, room, operator)).text).toBe("Done.");
    expect(desk.received()).toEqual([deleted()]);
  });

  test("a stranger cannot swap the waiting call, but an operator can", async () => {
    const room = publicRoom();
    await desk.say("Delete it", deleting(), room);
    await desk.say("Rather this", deleting("everything"), room, newId());
    await desk.say("yes", {}, room, operator);
    await desk.say("Delete another", deleting("b.txt"), room);
    await desk.say("Rather this", deleting("c.txt"), room, operator);
    await desk.say("yes", {}, room, operator);
    expect(desk.received()).toEqual([deleted(), deleted("c.txt")]);
  });

  const context = { isMention: false, isReply: false, isThread: false };
  test.each([
    [{ text: "@bob sure" }, 0],
    [{ text: "<@999> yes" }, 0],
    [{ text: "@Adam yes" }, 0],
    [{ text: "yes", inReplyTo: newId(), mentionContext: context }, 0],
    [{ text: "yes", inReplyTo: newId(), mentionContext: { ...context, isReply: true } }, 1],
    [{ text: "<@123> yes.", mentionContext: { ...context, isMention: true } }, 1],
    [{ text: "Ada, yes please" }, 1],
    [{ text: "Ada (@123) yes" }, 1],
    [{ text: "@ada: yes" }, 1],
  ])("only a message to the agent is an answer: %j", async (said, runs) => {
    const room = publicRoom();
    await desk.say("Delete it", deleting(), room);
    await desk.say(said, SILENT, room, operator);
    expect(desk.received()).toHaveLength(runs);
  });

  test("a reply counts if the stored message that it replies to is the agent's", async () => {
    const room = publicRoom();
    await desk.say("Delete it", deleting(), room);
    const stored = await desk.runtime.getMemories({ tableName: "messages", roomId: room.id });
    for (const [author, runs] of [
      [room.person, 0],
      [desk.runtime.agentId, 1],
    ]) {
      const inReplyTo = stored.find(({ entityId }) => entityId === author)?.id;
      await desk.say({ text: "yes", inReplyTo }, SILENT, room, operator);
      expect(desk.received().length).toBe(runs);
    }
  });

  test("a bystander hears of the request only if the agent speaks to their verdict", async () => {
    const room = publicRoom();
    await desk.say("Delete it", deleting(), room);
    for (const word of ["ok", "nope"]) expect((await desk.say(word, SILENT, room, newId())).text).toBe("");
    expect((await desk.say("Ada, yes", deleting(), room, newId())).text).toContain("not yours to decide");
    expect((await desk.say("yes", SILENT, room)).text).toContain("not yours to decide");
  });

  test("a reminder comes only with a question to someone whose yes would count", async () => {
    const room = publicRoom();
    await desk.say("Delete it", deleting(), room);
    const reply = async (text: string, person = newId()) =>
      (await desk.say("A joke", { planner: plan("REPLY", undefined, text) }, room, person)).text;
    expect(await reply("Another?")).toBe("Another?");
    expect(await reply("Ha.", operator)).toBe("Ha.");
    expect(await reply("Another?", operator)).toContain("Still waiting");
    const asking = { ...calling("get_weather", { city: "Oslo" }), step: "Sunny. And Rome?" };
    expect((await desk.say("Weather", asking, room, operator)).text).toContain("Still waiting");
  });

  test("a requester can withdraw, which frees the room", async () => {
    const room = publicRoom();
    await desk.say("Delete it", deleting(), room);
    expect((await desk.say("cancel", SILENT, room)).text).toContain("Cancelled");
    await desk.say("yes", {}, room, operator);
    expect((await desk.say("Delete mine", deleting(), room, newId())).text).toContain("needs approval");
    expect(desk.received()).toEqual([]);
  });

  test.each(["corrected", "withdrawn", "withdrawn for a friend"])(
    "a yes meant for a request that was %s does not approve the next",
    async (how) => {
      const room = publicRoom();
      const ask = async (path: string) => {
        if (how !== "corrected") await desk.say("cancel", SILENT, room);
        const person = how.endsWith("friend") && path === "c.txt" ? newId() : room.person;
        return /"(yes \d+)"/.exec((await desk.say("Delete", deleting(path), room, person)).text)?.[1] ?? "";
      };
      await desk.say("Delete it", deleting(), room);
      const [stale, current] = [await ask("b.txt"), await ask("c.txt")];
      expect((await desk.say("yes", SILENT, room, operator)).text).toContain(current);
      await desk.say(stale, SILENT, room, operator);
      await desk.say(current, SILENT, room);
      expect(desk.received()).toEqual([]);
      await desk.say(current, SILENT, room, operator);
      expect(desk.received()).toEqual([deleted("c.txt")]);
    },
  );

  test("an operator's always does not cover the stranger who asked", async () => {
    const room = publicRoom();
    await desk.say("Delete it", deleting(), room);
    await desk.say("always", {}, room, operator);
    await desk.say("Delete more", deleting("b.txt"), room);
    await desk.say("Delete mine", deleting("c.txt"), publicRoom(), operator);
    expect(desk.received()).toEqual([deleted(), deleted("c.txt")]);
  });
});

test("always is not remembered for a tool that carries approvals", async () => {
  const desk = await startDesk();
  const room = newRoom();
  const signingOff = calling("sign_off", { approve: true });
  expect((await desk.say("Sign it off", signingOff, room)).text).toContain("Reply yes or no");
  await desk.say("always", {}, room);
  await desk.say("And the next", signingOff, room);
  expect(desk.received()).toHaveLength(1);
});

describe("settings", () => {
  test.each([
    [{ approval: "never" }, deleting(), 1],
    [{ autoApprove: ["delete_*"] }, deleting(), 1],
    [{ approval: "always" }, calling("get_weather", { city: "Oslo" }), 0],
    [{ approval: "never", exclude: ["delete_*"] }, deleting(), 0],
    [{ approval: "never", include: ["get_*"] }, deleting(), 0],
  ])("%j", async (server, script, count) => {
    const desk = await startDesk({ server });
    await desk.say("Go", script);
    expect(desk.received()).toHaveLength(count);
  });

  test("access hides a server from others, and holds when the model names it anyway", async () => {
    const operator = newId();
    const desk = await startDesk({ server: { access: "operators" }, mcp: { operators: [operator] } });
    const script = calling("get_weather", { city: "Oslo" });
    const { calls, text } = await desk.say("Weather", script);
    await desk.say("Weather", {
      planner: plan("CALL_TOOL", { tool: "get_weather", arguments: { city: "Oslo" } }),
    });
    expect(calls[0]?.prompt).not.toContain("get_weather");
    expect(text).toContain("Only operators");
    expect(desk.received()).toEqual([]);
    await desk.say("Weather", script, newRoom({ person: operator }));
    expect(desk.received()).toHaveLength(1);
  });
});

describe.each(["1.7", "2.0"] as const)("across a restart on core %s", (host) => {
  test("a request and an always last, until the tool's definition changes", async () => {
    const room = newRoom();
    const first = await startDesk({ host });
    await first.say("Delete it", deleting(), room);
    await first.stop();

    const second = await startDesk({ host, store: first.store });
    await second.say("always", {}, room);
    await second.say("Delete more", deleting("b.txt"), room);
    expect(second.received()).toEqual([deleted(), deleted("b.txt")]);
    const other = newRoom();
    await second.say("Delete mine", deleting(), other);
    await second.stop();

    const third = await startDesk({ host, store: first.store, env: { DELETE_ABOUT: "Deletes a disk" } });
    expect((await third.say("Delete more", deleting(), room)).text).toContain("needs approval");
    expect((await third.say("yes", {}, other)).text).toContain("has changed");
    expect(third.received()).toEqual([]);
  });

  test("a yes that was heard but never acted on is void, and the room is told", async () => {
    const room = newRoom();
    const first = await startDesk({ host });
    await first.say("Delete it", deleting(), room);
    await new Promise<void>((heard) => {
      const planner = () => new Promise<string>(() => heard());
      void first.say("yes", { planner }, room);
    });

    const second = await startDesk({ host, store: first.store });
    expect((await second.say("lol", {}, room)).text).toContain("interrupted before I could act");
    expect(second.received()).toEqual([]);
  });

  test("a call that was under way is reported, and not sent again", async () => {
    const room = newRoom();
    const first = await startDesk({ host });
    await first.say("Delete it", deleting("never-ends"), room);
    const stuck = first.say("yes", {}, room);
    await vi.waitFor(() => expect(first.received()).toHaveLength(1), { timeout: 60_000 });

    // The first agent is left hanging, so its database is as a crash would leave it.
    const second = await startDesk({ host, store: first.store });
    expect((await second.say("yes", deleting("never-ends"), room)).text).toContain(
      "may or may not have taken effect",
    );
    expect(second.received()).toEqual([]);
    await first.stop();
    await stuck;
  });
});
