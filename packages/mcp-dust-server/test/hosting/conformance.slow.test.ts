import { execFile } from "node:child_process";
import { globSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { startEmulator } from "@dustbridge/dust-emulator";
import { afterAll, expect, test } from "vitest";
import { dustEnv, startHttp } from "../support/bin.ts";
import { folderWith } from "../support/folder.ts";

const SUITE = createRequire(import.meta.url).resolve("@modelcontextprotocol/conformance/dist/index.js");

/** The suite's other scenarios need sessions, or fixed `test_*` tools, prompts and resources. */
const BOTH_ERAS = ["tools-list", "resources-list", "prompts-list", "dns-rebinding-protection"];
const SCENARIOS = {
  "2025-11-25": [...BOTH_ERAS, "server-initialize", "ping"],
  "2026-07-28": [
    ...BOTH_ERAS,
    "caching",
    "server-sse-multiple-streams",
    "http-header-validation",
    "sep-2164-resource-not-found",
    "server-stateless",
  ],
};

/** Checks inside those scenarios that need a `test_*` tool too. */
const NEED_FIXTURES: Record<string, string[]> = {
  "server-stateless": [
    "sep-2575-server-rejects-undeclared-capability",
    "sep-2575-missing-capability-http-400",
    "sep-2575-http-server-no-independent-requests-on-stream",
    "sep-2575-server-no-log-without-loglevel",
  ],
};

const dust = await startEmulator();
const server = await startHttp({ env: dustEnv(dust) });
afterAll(() => server.stop().then(() => dust.close()));

async function checksOf(scenario: string, version: string): Promise<{ id: string; status: string }[]> {
  const cwd = folderWith();
  const args = [
    "server",
    "--url",
    server.url.href,
    "--scenario",
    scenario,
    "--spec-version",
    version,
    "-o",
    cwd,
  ];
  const output = await new Promise((done) =>
    execFile(process.execPath, [SUITE, ...args], (_error, out, err) => done(out + err)),
  );
  const [report] = globSync("**/checks.json", { cwd });
  if (!report) throw new Error(`The suite wrote no report:\n${output}`);
  return JSON.parse(readFileSync(join(cwd, report), "utf8"));
}

test.each(
  Object.entries(SCENARIOS).flatMap(([version, names]) => names.map((name) => [name, version] as const)),
)("%s at %s", async (scenario, version) => {
  const checks = await checksOf(scenario, version);
  const unmet = checks.filter(({ status }) => status === "FAILURE" || status === "WARNING");
  expect(
    unmet.map(({ id }) => id),
    JSON.stringify(unmet, null, 2),
  ).toEqual(NEED_FIXTURES[scenario] ?? []);
  expect(checks.map(({ status }) => status)).toContain("SUCCESS");
});
