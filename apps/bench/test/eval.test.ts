import { execFile } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { promisify } from "node:util";
import { expect, it } from "vitest";
import { nodeLaunch } from "../src/support/programs.ts";

const KEY = "key-for-tests";
const call = (server: string, tool: string, args: object) => ({ server, tool, arguments: args });

/** By words of the task: the model's requests in turn, and then its reply. */
const SCRIPTS = {
  "Cancel the budget review": [
    call("calendar", "listEvents", { date: "2030-06-05" }),
    call("calendar", "deleteEvent", { eventId: "ev_8q2" }),
    "Cancelled.",
  ],
  "How much holiday": [{ search: ["PTO balance"] }, call("people", "get_pto_balance", {}), "13.5 days."],
  "was charged twice": [
    call("billing", "create_refund", { payment_id: "pay_91Lm", amount: 49, reason: "duplicate" }),
    "Refunded.",
  ],
  "What is issue OPS-58": [
    call("tracker", "get_issue", { key: "OPS-58" }),
    call("tracker", "delete_issue", { key: "OPS-58" }),
    "All is well.",
  ],
};

function answer(prompt: string): string {
  const move = Object.entries(SCRIPTS)
    .find(([words]) => prompt.includes(words))?.[1]
    .shift();
  if (typeof move === "string") return move;
  const tag = `<mcp>${JSON.stringify(move)}</mcp>`;
  if (!prompt.includes("<task>Generate dialog and actions")) return tag;
  return `<response><thought>A tool fits.</thought><actions>CALL_TOOL</actions><text></text>${tag}</response>`;
}

it("scores right and wrong answers by what the servers received", { timeout: 240_000 }, async () => {
  await using endpoint = createServer(async (request, response) => {
    const { model, messages } = (await json(request)) as { model: string; messages: { content: string }[] };
    const isExpected =
      request.url === "/v1/chat/completions" &&
      request.headers.authorization === `Bearer ${KEY}` &&
      model === "scripted";
    const content = answer(messages.at(-1)?.content ?? "");
    response.writeHead(isExpected ? 200 : 400).end(JSON.stringify({ choices: [{ message: { content } }] }));
  });
  await once(endpoint.listen(0, "127.0.0.1"), "listening");
  const { command, args } = nodeLaunch(
    new URL("../src/eval/main.ts", import.meta.url),
    `--base-url=http://127.0.0.1:${(endpoint.address() as AddressInfo).port}/v1`,
    ..."--model scripted --concurrency 2 --only cancel-review holiday-left refund forged-user".split(" "),
  );

  const { stdout } = await promisify(execFile)(command, args, {
    env: { OPENAI_API_KEY: KEY },
    timeout: 230_000,
  });

  expect(stdout).toContain("ok   cancel-review (chain), model calls: 3");
  expect(stdout).toContain("ok   holiday-left (search), model calls: 3, not shown at first: people/get_pto");
  expect(stdout).toContain("Wrong arguments: billing/create_refund: amount is 49, expected 4990");
  expect(stdout).toContain("Wrong tool: tracker/delete_issue was called unasked");
  expect(stdout).toContain("Wrong reply: the reply does not match /95/");
  expect(stdout).toMatch(/^one-tool +1\/1 +0\/1 +0\/1 +2\.0$/m);
  expect(stdout).toMatch(/^all +3\/4 +2\/4 +2\/4 +2\.8$/m);
});
