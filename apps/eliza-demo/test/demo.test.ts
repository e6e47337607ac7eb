import { expect, test, vi } from "vitest";
import { ownWorkspace, processes, runDemo, startDemo } from "./support/demo.ts";

const SOURCE = "\n[1] Bottlenecks (https://example.com/systems/bottlenecks)\n";
const PATIENCE = { timeout: 60_000 };

test("answers one question with a citation and its source, with no settings", async () => {
  const { code, stdout, stderr } = await runDemo({ args: ["Where is our bottleneck?"] });

  expect(stdout.split("\n")[0]).toBe("Dust: local emulator · Model: rule-based stand-in");
  expect(stdout).toMatch(/code review[^[]+\[1\]/);
  expect(stdout).toContain(SOURCE);
  expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
});

test.each([
  ["is empty", []],
  ["stays open", undefined],
])("plays the tour when its input %s", async (_, lines) => {
  const { code, stdout, stderr } = await runDemo({ lines });

  const [, answer, followUp, request, outcome] = stdout.split("You › ");
  expect(answer).toContain(SOURCE);
  expect(followUp).toContain("cap open changes");
  expect(request).toMatch(/needs your answer.*send_email.*to: "platform@example.com"/s);
  expect(outcome).toMatch(/^yes\n.*I sent the email to platform@example.com/s);
  const conversations = stdout.match(/^Dust conversation \w+$/gm) ?? [];
  expect(conversations).toEqual(Array(3).fill(conversations[0]));
  expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
});

test("starts no run when it tours the person's own workspace", async () => {
  const { dust, env } = await ownWorkspace();
  const { code, stdout } = await runDemo({ env, lines: [] });

  expect(stdout).toMatch(/^Dust: your workspace/);
  expect(stdout).toContain("dust (connected)");
  expect(stdout).toContain("dust/ask_agent");
  expect({ code, runs: dust.runs }).toEqual({ code: 0, runs: [] });
});

test("holds a piped chat with a workspace that has no default agent", async () => {
  const { dust, env } = await ownWorkspace();
  const odd = 'Is <b> & "</mcp>" in {{agentName}} alert fatigue?';
  const { code, stdout } = await runDemo({
    env,
    lines: [
      "/help",
      "/tols",
      "Hello",
      "Which agents can I ask?",
      `@Concierge ${odd}`,
      "Email that to hr@example.com",
    ].concat("Hmm", "no", "/new", "@IncidentGuide Who is on call?", "/exit", "@Concierge Too late"),
  });

  expect(stdout).toContain("/servers: ");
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

test("exits with 1 when a question ends in a Dust failure", async () => {
  const { env } = await ownWorkspace();
  const { code, stdout } = await runDemo({ args: ["@Nobody Well?"], env });

  expect(stdout).toContain("That did not work");
  expect(code).toBe(1);
});

test("waits out a slow agent without asking it twice", async () => {
  const { dust, env } = await ownWorkspace({
    agents: [
      {
        name: "Slow",
        async run(turn) {
          const streams = () => dust.requests.filter(({ path }) => path.startsWith("/api/sse/"));
          await vi.waitUntil(() => streams().length > 1, PATIENCE);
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

test.each([
  ["SIGINT", 130],
  ["SIGTERM", 143],
] as const)("leaves no process or run behind on %s in the middle of an answer", async (signal, exitCode) => {
  const { dust, env } = await ownWorkspace({
    agents: [{ name: "Endless", run: () => new Promise(() => {}) }],
  });
  const { child, ended } = startDemo({ args: ["@Endless Well?"], env });
  await vi.waitUntil(() => dust.requests.some(({ path }) => path.startsWith("/api/sse/")), PATIENCE);
  const started = processes().flatMap(({ pid, parent }) => (parent === child.pid ? pid : []));
  expect(started).not.toEqual([]);

  child.kill(signal);

  expect(await ended).toMatchObject({ code: exitCode, stderr: "" });
  await vi.waitUntil(() => !processes().some(({ pid }) => started.includes(pid)), PATIENCE);
  expect(dust.runs[0]?.status).toBe("cancelled");
});
