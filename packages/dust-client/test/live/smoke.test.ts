import { describe, expect, test } from "vitest";
import { agent, connect, isLive } from "./service.ts";

describe.runIf(isLive)(
  "against the live service, for the price of two questions",
  { timeout: 300_000 },
  () => {
    test("the key is accepted and sees the agent", async () => {
      await connect().verify();
      expect((await connect().agents.find(agent)).status).toBe("active");
    });

    test("an answer streams, can be attached to, and takes a follow-up with an attachment", async () => {
      const dust = connect();
      const ask = {
        agent,
        title: "Dustbridge smoke test",
        query: "Reply with one short sentence about rivers.",
      };
      const events = await Array.fromAsync(dust.stream(ask));
      const end = events.find((event) => event.type === "end");
      expect(end?.answer).toMatchObject({ status: "succeeded", text: expect.stringMatching(/\w/) });
      expect(events.map(({ type }) => type)).toContain("text");

      const conversationId = end?.answer.conversationId ?? "";
      expect((await connect().runs.wait({ conversationId })).text).toBe(end?.answer.text);

      const attachments = [
        { name: "code.txt", data: new TextEncoder().encode("The code word is marmalade.") },
      ];
      const query = "What is the code word in the attached file?";
      expect((await dust.ask({ agent, query, conversationId, attachments })).text).toMatch(/marmalade/i);
      expect((await dust.conversations.get(conversationId)).messages.at(-1)?.role).toBe("agent");
      expect(await dust.conversations.credits(conversationId)).toBeGreaterThanOrEqual(0);
    });

    test("every source can be searched", async () => {
      expect((await connect().knowledge.search("team")).failed).toEqual([]);
    });
  },
);
