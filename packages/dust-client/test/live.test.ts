import { describe, expect, test } from "vitest";
import { createDustClient } from "../src/index.ts";

const { DUST_API_KEY = "", DUST_WORKSPACE_ID = "", DUST_DOMAIN, DUST_AGENT_NAME, MODE } = process.env;
const agent = DUST_AGENT_NAME || "dust";

// A key in the environment is not consent to spend: only `pnpm run test:live` sets this mode.
describe.runIf(MODE === "live")(
  "against the live service, for the price of two questions",
  { timeout: 300_000 },
  () => {
    const connect = () =>
      createDustClient({
        apiKey: DUST_API_KEY,
        workspaceId: DUST_WORKSPACE_ID,
        baseUrl: DUST_DOMAIN || undefined,
        settingNames: { apiKey: "DUST_API_KEY", workspaceId: "DUST_WORKSPACE_ID", baseUrl: "DUST_DOMAIN" },
      });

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
    });

    test("every source can be searched", async () => {
      expect((await connect().knowledge.search("team")).failed).toEqual([]);
    });
  },
);
