import { expect, test } from "vitest";
import { answerPrompt } from "../src/stand-in/stand-in.ts";
import { runDemo } from "./support/demo.ts";
import { LOCAL_MODEL, MODEL_KEY, startModelEndpoint } from "./support/model-endpoint.ts";

const args = ["Where is our bottleneck?"];

const SETTINGS = {
  OpenAI: (url: string) => ({ OPENAI_API_KEY: MODEL_KEY, OPENAI_BASE_URL: `${url}/v1` }),
  Anthropic: (url: string) => ({ ANTHROPIC_API_KEY: MODEL_KEY, ANTHROPIC_BASE_URL: `${url}/v1` }),
  Ollama: (url: string) => ({ OLLAMA_API_ENDPOINT: url, OLLAMA_LARGE_MODEL: LOCAL_MODEL }),
};

test.each([
  ["OpenAI", "/v1/responses"],
  ["Anthropic", "/v1/messages"],
  ["Ollama", "/api/chat"],
] as const)("gets a cited answer in two calls through Eliza's %s plugin", async (maker, path) => {
  const { url, posts } = await startModelEndpoint();
  const { code, stdout, stderr } = await runDemo({ args, env: SETTINGS[maker](url) });

  expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
  expect(stdout).toMatch(new RegExp(`^Dust: local emulator · Model: ${maker}`));
  expect(stdout).toContain("[1] Bottlenecks (https://example.com/systems/bottlenecks)");
  expect(posts).toEqual([path, path]);
});

test.each([
  ["OpenAI", "OPENAI_API_KEY"],
  ["Anthropic", "ANTHROPIC_API_KEY"],
  ["Ollama", "OLLAMA_LARGE_MODEL"],
] as const)("names the variable that %s turns down, and fails", async (maker, variable) => {
  const { url, posts } = await startModelEndpoint();
  const { code, stderr } = await runDemo({
    args,
    env: { ...SETTINGS[maker](url), [variable]: "not-this-one" },
  });

  expect(stderr).toContain(variable);
  if (variable.endsWith("KEY")) expect(stderr).not.toContain("not-this-one");
  expect(posts).not.toContain("/api/pull");
  expect(code).toBe(1);
});

test("approves on its tour only the server that each scene is about", async () => {
  const stray = { server: "scratch", tool: "write_file", arguments: { path: "stray.md", content: "Hi" } };
  const { url } = await startModelEndpoint((prompt) =>
    answerPrompt(prompt).replace(/<mcp>.*Email that.*<\/mcp>/, `<mcp>${JSON.stringify(stray)}</mcp>`),
  );
  const { stdout, savedFiles } = await runDemo({ lines: [], env: SETTINGS.OpenAI(url) });

  expect(stdout).toMatch(/stray\.md.*You › stop.*That was the tour/s);
  expect(savedFiles()).toMatchObject([{ path: expect.stringMatching(/outage\.md$/) }]);
});
