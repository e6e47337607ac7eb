import type { Task } from "../plugin/scripted-model.ts";
import { BULK_SERVER } from "../plugin/servers/launches.ts";
import { type RemoteAgent, spawnAgent } from "../plugin/spawn-agent.ts";
import type { Row } from "../report/row.ts";
import { prose } from "../support/prose.ts";
import { type GrowthCase, growthRows, type Scale } from "./growth.ts";
import { USUAL } from "./workspace.ts";

const server = "bulk";
const USUAL_ROWS = 3;
const USUAL_MESSAGE_CHARS = 10_000;

function readLog(chars: number, message = "Read the log."): Task {
  return {
    message,
    request: { server, tool: "read_log", arguments: { chars } },
    expected: `ends at ${chars}.`,
  };
}

function oneTurn(work: string, taskAt: (scale: Scale) => Task): GrowthCase<RemoteAgent> {
  return { work, time: async (agent, scale) => (await agent.turn(taskAt(scale))).ms };
}

const CASES: GrowthCase<RemoteAgent>[] = [
  oneTurn("`CALL_TOOL`, a 5 MB result", (scale) => readLog(USUAL.textChars * scale)),
  oneTurn("`CALL_TOOL`, from a message of 100 kB", (scale) =>
    readLog(100, `Read the log. ${prose(USUAL_MESSAGE_CHARS * scale)}`),
  ),
  {
    work: "`CALL_TOOL`, asking about and approving a call with 30 rows",
    async time(agent, scale) {
      const rows = Array.from({ length: USUAL_ROWS * scale }, (_, n) => ({ note: prose(40, n) }));
      const request = { server, tool: "replace_rows", arguments: { rows } };
      const asking = await agent.turn({ message: "Replace the rows.", request, expected: "needs approval" });
      const approval = { message: "yes", expected: `Replaced ${rows.length} rows.` };
      return asking.ms + (await agent.turn(approval, { inSameRoom: true })).ms;
    },
  },
  oneTurn("`READ_RESOURCE`, 5 MB", (scale) => ({
    ...readLog(USUAL.textChars * scale),
    action: "READ_RESOURCE",
    request: { server, resource: `log://${USUAL.textChars * scale}` },
  })),
  oneTurn("`GET_PROMPT`, 500 messages", (scale) => ({
    message: "Use the review prompt.",
    action: "GET_PROMPT",
    request: { server, prompt: "review", arguments: { messages: String(USUAL.messages * scale) } },
    expected: `Point ${USUAL.messages * scale} is made.`,
  })),
];

/** Whole turns, with a model that answers at once. */
export async function measurePluginGrowth(): Promise<Row[]> {
  await using agent = await spawnAgent("ours", { [server]: BULK_SERVER });
  await agent.connect();
  return await growthRows(CASES, { usual: agent, large: agent });
}
