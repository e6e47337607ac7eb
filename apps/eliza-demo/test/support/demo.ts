import { mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PassThrough } from "node:stream";
import { type EmulatorOptions, startEmulator } from "@dustbridge/dust-emulator";
import { onTestFinished, vi } from "vitest";
import { type Invocation, runDemo as run } from "../../src/demo.ts";

export const PATIENCE = { timeout: 60_000 };

const TERMINAL = { isTTY: true, columns: 100, cursorTo() {}, moveCursor() {}, clearLine() {} };

interface DemoOptions {
  args?: string[];
  env?: Record<string, string>;
  /** The content of `.env`. */
  envFile?: string | Uint8Array;
  /** Piped in. Without them, the input stays open. */
  lines?: string[];
  isTerminal?: boolean;
}

/** An empty folder to run in, and a bare environment, so that the demo finds nobody's real keys. */
export function emptyHome() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "dustbridge-")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const scratchFolders = () => readdirSync(folder).filter((name) => name.startsWith("eliza-demo-"));
  const savedFiles = () =>
    scratchFolders()
      .flatMap((scratch) => readdirSync(join(folder, scratch)).map((name) => join(folder, scratch, name)))
      .map((path) => ({ path, text: readFileSync(path, "utf8") }));
  return { folder, bareEnv: { HOME: folder, TMPDIR: folder }, scratchFolders, savedFiles };
}

/** Runs the demo in this process, where Eliza is loaded and its database migrated only once. */
export function startDemo({ args = [], env, envFile, lines, isTerminal = false }: DemoOptions = {}) {
  const home = emptyHome();
  if (envFile) writeFileSync(join(home.folder, ".env"), envFile);
  const before = { env: { ...process.env }, folder: process.cwd() };
  enter(home.folder, { ...home.bareEnv, ...env });

  const stream = () => Object.assign(new PassThrough({ encoding: "utf8" }), isTerminal && TERMINAL);
  const streams = { stdin: stream(), stdout: stream(), stderr: stream() };
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"] as const) {
    streams[name].on("data", (text) => {
      output[name] += text;
    });
  }
  if (lines) streams.stdin.end(lines.map((line) => `${line}\n`).join(""));

  const interruption = Promise.withResolvers<number>();
  const ended = run({ args, ...streams, interruption: interruption.promise } as unknown as Invocation)
    .then((code) => ({ code, ...output, ...home }))
    .finally(() => enter(before.folder, before.env));
  onTestFinished(async () => {
    interruption.resolve(1);
    await ended;
  });

  let readUpTo = 0;
  /** Waits until `text` is printed, after the last text that was waited for. */
  const shows = async (text: string) => {
    await vi.waitUntil(() => output.stdout.includes(text, readUpTo), PATIENCE);
    readUpTo = output.stdout.indexOf(text, readUpTo) + text.length;
  };
  return { type: (keys: string) => streams.stdin.write(keys), shows, ended };
}

export const runDemo = (options?: DemoOptions) => startDemo(options).ended;

function enter(folder: string, env: NodeJS.ProcessEnv) {
  process.chdir(folder);
  for (const name of Object.keys(process.env)) delete process.env[name];
  Object.assign(process.env, env);
}

/** An emulator that the demo takes for the person's own workspace. */
export async function ownWorkspace(options?: EmulatorOptions) {
  const dust = await startEmulator(options);
  onTestFinished(() => dust.close());
  const env = { DUST_DOMAIN: dust.url, DUST_WORKSPACE_ID: dust.workspaceId, DUST_API_KEY: dust.apiKey };
  const streams = () => dust.requests.filter(({ path }) => path.startsWith("/api/sse/")).length;
  /** Waits until the server has begun to follow a run `count` times. */
  const followed = (count = 1) => vi.waitUntil(() => streams() >= count, PATIENCE);
  return { dust, env, followed };
}

export const ENDLESS = { name: "Endless", run: () => new Promise<void>(() => {}) };
