import { expect, test } from "vitest";
import { ownWorkspace, runDemo } from "./support/demo.ts";

test.each([
  ["DUST_API_KEY", ""],
  ["DUST_API_KEY", "sk-wrong0123456789"],
  ["DUST_WORKSPACE_ID", ""],
  ["DUST_AGENT_NAME", "Nobody"],
])("names %s when it is %j, and fails", async (variable, value) => {
  const { dust, env } = await ownWorkspace();
  const { code, stdout, stderr } = await runDemo({ args: ["Hello"], env: { ...env, [variable]: value } });

  expect(stderr).toContain(variable);
  expect(stdout + stderr).not.toMatch(/sk-wrong|\n +at /);
  expect({ code, runs: dust.runs }).toEqual({ code: 1, runs: [] });
});

test("reads a .env as PowerShell saves it, and lets the environment win", async () => {
  const { dust, env } = await ownWorkspace();
  const lines = Object.entries({ ...env, DUST_AGENT_NAME: "Nobody", OPENAI_API_KEY: "" }).map((pair) =>
    pair.join("="),
  );
  const { code, stdout } = await runDemo({
    args: ["Who is on call?"],
    envFile: Buffer.from(`\ufeff${lines.join("\r\n")}`, "utf16le"),
    env: { DUST_AGENT_NAME: "IncidentGuide" },
  });

  expect(stdout).toMatch(/^Dust: your workspace · Model: rule-based stand-in\n/);
  expect(dust.runs).toMatchObject([{ query: "Who is on call?" }]);
  expect(code).toBe(0);
});
