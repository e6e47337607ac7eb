import { readFile } from "node:fs/promises";
import { expect, it } from "vitest";
import { nodeLaunch, outputOf } from "../src/support/programs.ts";

const PAGE = new URL("../../../docs/performance.md", import.meta.url);

it("runs one part, reports its ratio and leaves the page alone", { timeout: 60_000 }, async () => {
  const before = await readFile(PAGE, "utf8");

  const output = await outputOf(nodeLaunch(new URL("../src/main.ts", import.meta.url), "--only", "size"));

  const [, ours, peer, ratio] = /([\d.]+) MB +`@dust-tt\/client`: ([\d.]+) MB +([\d.]+)×/.exec(output) ?? [];
  expect(Number(ratio)).toBeCloseTo(Number(ours) / Number(peer), 2);
  expect(output).toContain(Number(ratio) <= 0.5 ? "1 met, 0 missed" : "0 met, 1 missed");
  expect(await readFile(PAGE, "utf8")).toBe(before);
});
