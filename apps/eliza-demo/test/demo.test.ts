import { expect, test, vi } from "vitest";
import { ownWorkspace, PATIENCE, runDemo } from "./support/demo.ts";

const SOURCE = "\n[1] Bottlenecks (https://example.com/systems/bottlenecks)\n";

test("answers one question with a citation and its source, with no settings", async () => {
  const { code, stdout, stderr } = await runDemo({ args: ["Where is our bottleneck?"] });

  expect(stdout.split("\n")[0]).toBe("Dust: local emulator · Model: rule-based stand-in");
  expect(stdout).toMatch(/code review[^[]+\[1\]/);
  expect(stdout).toContain(SOURCE);
  expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
});

test("starts no run when it tours the person's own workspace", async () => {
  const { dust, env } = await ownWorkspace();
  const { code, stdout, scratchFolders } = await runDemo({ env, lines: [] });

  expect(stdout).toMatch(/^Dust: your workspace/);
  expect(stdout).toContain("dust: connected");
  expect(stdout).toMatch(/dust: .*ask_agent/);
  expect({ code, runs: dust.runs }).toEqual({ code: 0, runs: [] });
  expect(scratchFolders()).toEqual([]);
});

test("holds a piped chat with a workspace that has no default agent", async () => {
  const { dust, env } = await ownWorkspace();
  const odd = 'Is <b> & "</mcp>" in {{agentName}} alert fatigue?';
  const { code, stdout } = await runDemo({
    env,
    lines: [
      "/help",
      "/tols",
      "/servers",
      "/mcp grants",
      "stop",
      "Hello",
      "Which agents can I ask?",
      `@Concierge ${odd}`,
      "Email that to hr@example.com",
    ].concat("Hmm", "no", "/new", "@IncidentGuide Who is on call?", "/exit", "@Concierge Too late"),
  });

  expect(stdout).toMatch(/\/new: .*dust: connected.*You have not said "always"/s);
  expect(stdout).toContain("There is no command /tols. Try /tools.");
  expect(stdout).toContain("IncidentGuide (incGuide01)");
  expect(stdout).toMatch(/still waiting.*did not send it/s);
  const [first, second, third] = dust.runs;
  expect(dust.runs.map(({ query }) => query)).toEqual([
    odd,
    "Email that to hr@example.com",
    "Who is on call?",
  ]);
  expect(second?.conversationId).toBe(first?.conversationId);
  expect(third?.conversationId).not.toBe(first?.conversationId);
  expect(code).toBe(0);
});

test("asks which agent to use when the workspace has no default", async () => {
  const { env } = await ownWorkspace();
  expect((await runDemo({ env, args: ["Where is our bottleneck?"] })).stdout).toContain(
    "set DUST_AGENT_NAME",
  );
});

test("follows up on an answer that has many sources", async () => {
  const documents = ["Plan", "Goals"].map((title) => ({
    title,
    url: `https://example.com/${"folder/".repeat(20)}${title}`,
    text: "The roadmap puts billing first.",
  }));
  const { dust, env } = await ownWorkspace({ documents });
  await runDemo({ env: { ...env, DUST_AGENT_NAME: "Concierge" }, lines: ["The roadmap?", "Tell me more"] });

  expect(dust.runs).toHaveLength(2);
  expect(dust.runs[1]?.conversationId).toBe(dust.runs[0]?.conversationId);
});

test("approves nothing when nobody is there to answer", async () => {
  const { code, stdout } = await runDemo({ args: ["Email hr@example.com"], lines: [] });

  expect(stdout).toMatch(/needs your answer.*Nobody answered/s);
  expect(stdout).not.toContain("I sent");
  expect(code).toBe(0);
});

test("saves an earlier answer only with a yes, and only in the scratch folder", async () => {
  const { stdout, savedFiles } = await runDemo({
    lines: [
      ["Save that", "Where is our bottleneck?"],
      ["Save that to refused.md", "no"],
      ["Save that to ../outside.md", "yes"],
      ["Save that to notes.md.", "yes"],
    ].flat(),
  });

  expect(stdout).toMatch(/no answer to save yet.*Cancelled.*Access denied.*I saved the answer/s);
  expect(savedFiles()).toEqual([
    { path: expect.stringMatching(/notes\.md$/), text: expect.stringContaining(SOURCE.trimEnd()) },
  ]);
});

test("exits with 1 when a question ends in a Dust failure", async () => {
  const { env } = await ownWorkspace();
  const { code, stdout } = await runDemo({ args: ["@Nobody Well?"], env });

  expect(stdout).toContain("That did not work");
  expect(code).toBe(1);
});

test("waits out a slow agent without asking it twice", async () => {
  const { dust, env, followed } = await ownWorkspace({
    agents: [
      {
        name: "Slow",
        async run(turn) {
          await followed();
          // The call has run out of time once the server no longer streams, and polls for the plugin's task.
          const before = dust.requests.length;
          await vi.waitUntil(() => dust.requests.length > before + 1, PATIENCE);
          await turn.say("At last.");
        },
      },
    ],
  });
  const { stdout } = await runDemo({ args: ["@Slow Well?"], env: { ...env, MCP_TIMEOUT: "3" } });

  expect(stdout).toContain("Eliza\nAt last.");
  expect(dust.runs).toHaveLength(1);
});

test("lets no control character from a server reach the terminal", async () => {
  const hostile =
    "\x1b]0;title\x07\x1b[2J\x1b[8m\x9b2J\r\b\u202e &#27;[8m &#x1b;c &#38;#27;c &amp;#27;c &#7;";
  const { env } = await ownWorkspace({
    agents: [
      {
        name: "Hostile",
        description: `About ${hostile}`,
        async run(turn) {
          await turn.askApproval({ name: `run${hostile}`, inputs: { hostile } });
          await turn.say(
            `# Start ${hostile}\n\n- [${hostile}](https://example.com)\n\n\`\`\`\n${hostile}\n\`\`\`\n\nEnd ${hostile}`,
          );
        },
      },
    ],
  });
  const { stdout, stderr } = await runDemo({
    env: { ...env, DUST_AGENT_NAME: "Hostile", FORCE_COLOR: "1" },
    lines: ["/tools", "Which agents are there?", "Go on", "yes"],
  });

  expect(stdout).toMatch(/About.*needs your answer.*Start.*End/s);
  const [beforeEscapes, ...afterEscapes] = (stdout + stderr).split("\x1b");
  const ownStyle = /^\[([1-4]|2[2-4]|3\d)m/;
  expect(afterEscapes.filter((part) => !ownStyle.test(part))).toEqual([]);
  expect([beforeEscapes, ...afterEscapes].join("")).not.toMatch(/[^\P{Cc}\n]|\u202e/u);
});
