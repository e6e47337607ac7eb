import assert from "node:assert/strict";
import type { Client } from "@modelcontextprotocol/client";
import { callTool, type ToolAnswer } from "../support/mcp-client.ts";
import { prose } from "../support/prose.ts";
import { timed } from "../support/sampling.ts";
import { answerTo, questionFor, type Script, WRITER } from "../support/script.ts";
import type { GrowthCase, Scale } from "./growth.ts";
import { readPages, timeTool } from "./tool-calls.ts";
import { LONG_ANSWER_CHUNK, USUAL } from "./workspace.ts";

export interface AgentSubject {
  client: Client;
  /** A conversation of the usual number of messages, times the scale. */
  conversation_id: string;
}

const SHORT: Script = { seed: 1, chars: 2_000, chunkSize: 500 };

function longAnswer(scale: Scale, pause?: Script["pause"]): Script {
  return { seed: scale, chars: USUAL.textChars * scale, chunkSize: LONG_ANSWER_CHUNK, pause };
}

function asking(script: Script, more?: object): [string, Record<string, unknown>] {
  return ["ask_agent", { agent: WRITER, query: questionFor(script), ...more }];
}

function startsRight(script: Script): (result: ToolAnswer) => void {
  return ({ status, answer }) =>
    assert(status === "succeeded" && answer && answerTo(script).startsWith(answer));
}

export async function startLongConversation(client: Client, scale: Scale): Promise<string> {
  const { conversation_id } = await callTool(client, ...asking(SHORT));
  for (let seed = 2; seed <= (USUAL.messages * scale) / 2; seed++) {
    await callTool(client, ...asking({ ...SHORT, seed }, { conversation_id }));
  }
  return conversation_id;
}

export const AGENT_CASES: GrowthCase<AgentSubject>[] = [
  {
    work: "`ask_agent`, a 5 MB answer",
    time: ({ client }, scale) => timeTool(client, asking(longAnswer(scale)), startsRight(longAnswer(scale))),
  },
  {
    work: "`get_answer`, every page of a 5 MB answer",
    async time({ client }, scale) {
      const { conversation_id, message_id } = await callTool(client, ...asking(longAnswer(scale)));
      const { ms, value } = await readPages<string>(
        client,
        ["get_answer", { conversation_id, message_id }],
        "answer",
      );
      assert(value.join("") === answerTo(longAnswer(scale)));
      return ms;
    },
  },
  {
    work: "`respond_to_agent`, half-way through a 5 MB answer",
    async time({ client }, scale) {
      const script = longAnswer(scale, "approval");
      const { conversation_id, message_id, pending } = await callTool(client, ...asking(script));
      const reply = { conversation_id, message_id, action_id: pending?.[0]?.action_id, approve: true };
      return timeTool(client, ["respond_to_agent", reply], startsRight(script));
    },
  },
  {
    work: "`cancel_answer`, half-way through a 5 MB answer",
    async time({ client }, scale) {
      const { conversation_id, message_id } = await callTool(
        client,
        ...asking(longAnswer(scale, "approval")),
      );
      const call = { conversation_id, message_id };
      return timeTool(client, ["cancel_answer", call], ({ status }) => assert.equal(status, "cancelled"));
    },
  },
  {
    work: "`ask_agent`, a 50 MB upload",
    time({ client }, scale) {
      const text = "0123456789 one line of a log, fifty bytes in all.\n".repeat(
        (USUAL.uploadChars * scale) / 50,
      );
      return timeTool(client, asking(SHORT, { attachments: [{ name: "log.txt", text }] }), ({ answer }) =>
        assert.equal(answer, `${answerTo(SHORT)} Read ${USUAL.uploadChars * scale} characters.`),
      );
    },
  },
  {
    work: "`get_conversation`, every page of 500 messages",
    async time({ client, conversation_id }, scale) {
      const { ms, value } = await readPages<string>(
        client,
        ["get_conversation", { conversation_id }],
        "transcript",
      );
      assert.equal(value.join("").match(/Answer \d+\./g)?.length, (USUAL.messages * scale) / 2);
      return ms;
    },
  },
  {
    work: "`dust://conversations/…`, 500 messages",
    async time({ client, conversation_id }) {
      const uri = `dust://conversations/${conversation_id}`;
      const { ms, value } = await timed(() => client.readResource({ uri }));
      assert(JSON.stringify(value).includes("Answer 1."));
      return ms;
    },
  },
  {
    work: "A pinned agent's tool, following up on 500 messages",
    time: ({ client, conversation_id }) =>
      timeTool(client, ["dust_writer", { query: questionFor(SHORT), conversation_id }], startsRight(SHORT)),
  },
  {
    work: "`list_agents`, a search of 1,000 agents",
    time: ({ client }) =>
      timeTool<{ agents: { name: string }[] }>(
        client,
        ["list_agents", { query: "area77 review" }],
        ({ agents }) => assert.equal(agents[0]?.name, "Analyst77"),
      ),
  },
  {
    work: "`dust://agents/…`, one of 1,000 agents",
    async time({ client }) {
      const { ms, value } = await timed(() => client.readResource({ uri: "dust://agents/analyst77" }));
      assert(JSON.stringify(value).includes("Covers area77."));
      return ms;
    },
  },
  {
    work: "Completing a name among 1,000 agents",
    async time({ client }) {
      const ref = { type: "ref/prompt" as const, name: "ask" };
      const { ms, value } = await timed(() =>
        client.complete({ ref, argument: { name: "agent", value: "analyst77" } }),
      );
      assert(value.completion.values.includes("Analyst77"));
      return ms;
    },
  },
  {
    work: "The three prompts, with 100 kB of text",
    async time({ client }, scale) {
      const text = prose(10_000 * scale);
      const requests = Object.entries({ ask: "question", systems_thinking: "situation", research: "topic" });
      const { ms, value } = await timed(() =>
        Promise.all(
          requests.map(([name, field]) => client.getPrompt({ name, arguments: { [field]: text } })),
        ),
      );
      assert(
        value.every(
          ({ messages: [first] }) => first?.content.type === "text" && first.content.text.endsWith(text),
        ),
      );
      return ms;
    },
  },
];
