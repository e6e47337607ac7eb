import assert from "node:assert/strict";
import { createDustClient } from "@dustbridge/dust-client";
import type { Client } from "@modelcontextprotocol/client";
import type { Row } from "../report/row.ts";
import { dustServer, serveHttp } from "../support/dust-server.ts";
import { spawnEmulator } from "../support/emulator.ts";
import { callTool, connect } from "../support/mcp-client.ts";
import { medians, timed } from "../support/sampling.ts";
import { answerTo, questionFor, WRITER } from "../support/script.ts";

type Ask = (query: string) => Promise<string>;

export async function measureOverhead(): Promise<Row[]> {
  await using emulator = await spawnEmulator();
  await using server = await serveHttp(dustServer(emulator.address));
  await using overHttp = await connect(server.url);
  await using overStdio = await connect(dustServer(emulator.address));
  const dust = createDustClient(emulator.address);

  const { direct, stdio, http } = await medians(
    { warmUp: 100, rounds: 200 },
    {
      direct: timer(async (query) => (await dust.ask({ agent: WRITER, query })).text),
      stdio: timer(askThrough(overStdio)),
      http: timer(askThrough(overHttp)),
    },
  );
  return [
    { work: "A short answer from dust-client, called directly", unit: "ms", ours: direct },
    {
      work: "Time that the server adds to it, stdio",
      unit: "ms",
      ours: stdio - direct,
      target: { atMost: 5 },
    },
    { work: "Time that the server adds to it, HTTP", unit: "ms", ours: http - direct, target: { atMost: 5 } },
  ];
}

function askThrough(client: Client): Ask {
  return async (query) => (await callTool(client, "ask_agent", { agent: WRITER, query })).answer;
}

function timer(ask: Ask): (seed: number) => Promise<number> {
  return async (seed) => {
    const script = { seed, chars: 640 };
    const { ms, value } = await timed(() => ask(questionFor(script)));
    assert.equal(value, answerTo(script));
    return ms;
  };
}
