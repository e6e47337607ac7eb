import assert from "node:assert/strict";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Cost } from "../jobs/cost.ts";
import { call, type Request } from "../jobs/job.ts";
import type { Row } from "../report/row.ts";
import { type Launch, referenceServer } from "../support/programs.ts";
import { scratchFolder } from "../support/scratch.ts";
import type { PluginName } from "./agent.ts";
import { PEER, spawnAgent } from "./remote-agent.ts";
import { productServers } from "./servers/launches.ts";

function oneCall(text: string, tool: string, args: Record<string, unknown>, answer: string): Request {
  return { text, solution: [call(tool, args)], answer: [answer] };
}

const lookUp = (tool: string, id: string, text: string): Request =>
  oneCall(text, tool, { id }, `found ${id} to be open`);

const PRODUCT_REQUESTS = [
  lookUp("billing/get_invoice", "INV-2041", "Can you get invoice INV-2041 and tell me its amount?"),
  lookUp("support/get_ticket", "T-88", "Who is the requester on ticket T-88? Please get it for me."),
  lookUp("shop/get_shipment", "SH-517", "Get me shipment SH-517, I need the tracking number."),
  lookUp("code/get_pull_request", "PR-93", "Could you get pull request PR-93 and say who the reviewers are?"),
];
/** Shares no word with its tool, so our plugin's model has to search first. */
const FOREIGN_REQUEST = lookUp("shop/get_warehouse", "W-7", "仓库 W-7 还能放多少货？");

export async function measureTurns(): Promise<Row[]> {
  await using folder = await scratchFolder();
  const path = join(folder.path, "handover.txt");
  await writeFile(path, "The deploy freeze ends on Thursday.");
  const servers = {
    everything: referenceServer("everything"),
    files: referenceServer("filesystem", folder.path),
    memory: referenceServer("memory"),
  };
  const few = await play(36, servers, [
    oneCall("What is the sum of 1337 and 4205?", "everything/get-sum", { a: 1337, b: 4205 }, "is 5542"),
    oneCall(`Read the text file ${path} for me.`, "files/read_text_file", { path }, "ends on Thursday"),
    oneCall(
      `List what is in the directory ${folder.path}.`,
      "files/list_directory",
      { path: folder.path },
      "[FILE] handover.txt",
    ),
    oneCall(
      "Search the knowledge graph for the platform team.",
      "memory/search_nodes",
      { query: "platform team" },
      '"entities": []',
    ),
  ]);
  const many = await play(500, productServers(500), [...PRODUCT_REQUESTS, FOREIGN_REQUEST]);
  const [inView, outOfView] = [many.slice(0, -1), many.slice(-1)];
  return [
    compare("Model calls, the tool in view", [...few, ...inView], "calls", 0.5),
    compare("Model calls, searching first", outOfView, "calls"),
    compare("Characters, 36 tools", few, "characters", 0.5),
    compare("Characters, 500 tools", inView, "characters", 0.1),
  ];
}

type Costs = Record<PluginName, Cost>;

async function play(tools: number, servers: Record<string, Launch>, requests: Request[]): Promise<Costs[]> {
  const agents = await Promise.all([spawnAgent("ours", servers), spawnAgent("peer", servers)]);
  await using ours = agents[0];
  await using peer = agents[1];
  const [oursHas, peerHas] = await Promise.all([ours.connect(), peer.connect()]);
  // The everything server offers a few more tools to a client that can answer its questions.
  assert(peerHas === tools && oursHas >= tools, `Expected ${tools} tools, not ${oursHas} and ${peerHas}.`);
  const costs: Costs[] = [];
  for (const request of requests)
    costs.push({ ours: await ours.costOfTurn(request), peer: await peer.costOfTurn(request) });
  return costs;
}

function compare(work: string, turns: Costs[], figure: keyof Cost, ratio?: number): Row {
  const meanOf = (name: PluginName): number =>
    turns.reduce((sum, costs) => sum + costs[name][figure], 0) / turns.length;
  const beside = { name: PEER, value: meanOf("peer") };
  return { work, unit: "count", ours: meanOf("ours"), beside, target: ratio ? { ratio } : undefined };
}
