import assert from "node:assert/strict";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { suiteServer } from "../plugin/servers/launches.ts";
import type { Row } from "../report/row.ts";
import { dustServer } from "../support/dust-server.ts";
import { type DustAddress, spawnEmulator } from "../support/emulator.ts";
import { type Launch, nodeLaunch, outputOf } from "../support/programs.ts";
import { timed } from "../support/sampling.ts";
import { scratchFolder } from "../support/scratch.ts";
import { answerTo, questionFor, WRITER } from "../support/script.ts";
import { type GrowthCase, growthRows } from "./growth.ts";
import { LONG_ANSWER_CHUNK, USUAL, workspaceAt } from "./workspace.ts";

const PLUGIN_BIN = new URL("dist/cli.js", import.meta.resolve("@dustbridge/eliza-plugin-mcp/package.json"));
const USUAL_PINNED_AGENTS = 5;
const USUAL_TOOLS = 500;

async function timeCommand(launch: Launch, expected: string): Promise<number> {
  const { ms, value } = await timed(() => outputOf(launch));
  assert(value.includes(expected), `The command printed: ${value.slice(0, 1_000)}`);
  return ms;
}

function analysts(count: number): string {
  return Array.from({ length: count }, (_, n) => `Analyst${n + 1}`).join(",");
}

const CASES: GrowthCase<DustAddress>[] = [
  {
    work: "`mcp-dust-server ask`, a 5 MB answer",
    time(dust, scale) {
      const script = { seed: scale, chars: USUAL.textChars * scale, chunkSize: LONG_ANSWER_CHUNK };
      return timeCommand(dustServer(dust, "ask", "--agent", WRITER, questionFor(script)), answerTo(script));
    },
  },
  {
    work: "`mcp-dust-server doctor`, 1,000 agents (50 pinned) and 200 sources",
    time(dust, scale) {
      const pinned = USUAL_PINNED_AGENTS * scale;
      return timeCommand(dustServer(dust, "doctor", "--agents", analysts(pinned)), `Analyst${pinned}`);
    },
  },
  {
    work: "`mcp-dust-server config`, 50 pinned agents",
    time(dust, scale) {
      const pinned = analysts(USUAL_PINNED_AGENTS * scale);
      return timeCommand(dustServer(dust, "config", "cursor", "--agents", pinned), pinned);
    },
  },
  {
    work: "`eliza-plugin-mcp check`, 5,000 tools",
    async time(_dust, scale) {
      await using folder = await scratchFolder();
      const file = join(folder.path, "character.json");
      const servers = { suite: suiteServer(USUAL_TOOLS * scale) };
      await writeFile(file, JSON.stringify({ settings: { mcp: { servers } } }));
      return await timeCommand(nodeLaunch(PLUGIN_BIN, "check", file), `${USUAL_TOOLS * scale} tools`);
    },
  },
];

/** Whole processes, from spawn to exit. */
export async function measureCommandGrowth(): Promise<Row[]> {
  await using usual = await spawnEmulator(workspaceAt(1));
  await using large = await spawnEmulator(workspaceAt(10));
  return await growthRows(CASES, { usual: usual.address, large: large.address }, { warmUp: 0, rounds: 3 });
}
