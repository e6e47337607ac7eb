import { expect, test } from "vitest";
import { measureInstalledSize } from "../src/client/installed-size.ts";
import { isMissed, type Row } from "../src/report/row.ts";
import { markdownTable } from "../src/report/table.ts";

const row: Row = { work: "Start", unit: "ms", ours: 600.2, beside: { name: "peer", value: 1200 } };

test.each([
  [{ ratio: 0.6 }, "≤0.6× met"],
  [{ ratio: 0.5 }, "≤0.5× **missed**"],
  [{ atMost: 600 }, "≤600 ms **missed**"],
  [{ atLeast: 600 }, "≥600 ms met"],
])("judges %o before rounding", (target, verdict) => {
  expect(markdownTable([{ ...row, target }])).toContain(
    `| Start | 600 ms | peer: 1.2 s | 0.5× | ${verdict} |`,
  );
});

test("a figure that could not be measured misses its target", () => {
  expect(isMissed({ ...row, ours: Number.NaN, target: { ratio: 1 } })).toBe(true);
});

test("the client installs in less than half the official SDK's bytes", { timeout: 60_000 }, async () => {
  const [size] = await measureInstalledSize();
  expect(size?.ours).toBeGreaterThan(0.1);
  expect(size?.ours).toBeLessThan((size?.beside?.value ?? 0) / 2);
});
