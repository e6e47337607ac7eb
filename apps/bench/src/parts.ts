import { measureCatchUp } from "./client/catch-up.ts";
import { measureCleanAnswer } from "./client/clean-answer.ts";
import { measureInstalledSize } from "./client/installed-size.ts";
import { measureCommandGrowth } from "./growth/commands.ts";
import { measurePluginGrowth } from "./growth/plugin.ts";
import { measureServerGrowth } from "./growth/server.ts";
import { measureHangingServer } from "./plugin/hanging-server.ts";
import { measureLargeCatalogue } from "./plugin/large-catalogue.ts";
import { measureRecall } from "./plugin/recall.ts";
import { measureTurns } from "./plugin/turns.ts";
import type { Row } from "./report/row.ts";
import type { RetrievalOptions } from "./retrieval/measure-retrieval.ts";
import { measureLoad } from "./server/load.ts";
import { measureOverhead } from "./server/overhead.ts";
import { measureSearch } from "./server/search.ts";
import { measureStartUp } from "./server/start-up.ts";

export interface Part {
  name: string;
  /** The heading of its rows in the table. */
  section: string;
  /** A part calls `onlyWaiting` once all that is left is a peer's sleep, and the next part then begins. */
  measure(onlyWaiting: () => void): Promise<Row[]>;
}

const PLUGIN = "Eliza plugin";
const CLIENT = "Dust client";
const SERVER = "MCP server";
const GROWTH = "Growth: ten times the usual input";

/** In the order of the table. */
export const PARTS: Part[] = [
  { name: "turn", section: PLUGIN, measure: measureTurns },
  { name: "catalogue", section: PLUGIN, measure: measureLargeCatalogue },
  { name: "hang", section: PLUGIN, measure: measureHangingServer },
  { name: "catch-up", section: CLIENT, measure: measureCatchUp },
  { name: "size", section: CLIENT, measure: measureInstalledSize },
  { name: "clean-answer", section: CLIENT, measure: measureCleanAnswer },
  { name: "start-up", section: SERVER, measure: measureStartUp },
  { name: "overhead", section: SERVER, measure: measureOverhead },
  { name: "search", section: SERVER, measure: measureSearch },
  { name: "load", section: SERVER, measure: measureLoad },
  { name: "server-growth", section: GROWTH, measure: measureServerGrowth },
  { name: "plugin-growth", section: GROWTH, measure: measurePluginGrowth },
  { name: "command-growth", section: GROWTH, measure: measureCommandGrowth },
];

export function retrievalPart(options: RetrievalOptions): Part {
  return { name: "retrieval", section: "Finding tools", measure: () => measureRecall(options) };
}
