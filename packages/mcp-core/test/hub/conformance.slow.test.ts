import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { describe, expect, it } from "vitest";

const suite = join(import.meta.dirname, "../../node_modules/@modelcontextprotocol/conformance");

function scoredScenarios(revision: string): string[] {
  const requirements = readFileSync(join(suite, "requirements", `${revision}.yaml`), "utf8");
  const [, list = ""] = /^client:\n((?: {2}- .+\n)+)/m.exec(requirements) ?? [];
  return list.match(/(?<=- ).+/g) ?? [];
}

// One scenario at a time: the suite's own runner starts them all at once, which upsets the timed ones.
describe.each([
  ["2026-07-28", 32],
  ["2025-11-25", 18],
])("the official conformance suite for %s", (revision, count) => {
  const scenarios = scoredScenarios(revision);

  it(`scores ${count} client scenarios`, () => {
    expect(scenarios).toHaveLength(count);
  });

  it.each(scenarios)("%s", { timeout: 120_000 }, async (scenario) => {
    const flags = ["--scenario", scenario, "--spec-version", revision, "--timeout", "100000"];
    const { stdout, stderr } = await promisify(execFile)(
      process.execPath,
      [join(suite, "dist/index.js"), "client", "--command", "node conformance-client.ts", ...flags],
      { cwd: join(import.meta.dirname, "support") },
    );
    expect(stdout + stderr).toMatch(/Passed: ([1-9]\d*)\/\1, 0 failed, 0 warnings/);
  });
});
