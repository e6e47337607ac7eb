import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { startEmulator } from "@dustbridge/dust-emulator";
import { setting, settingsUnder } from "./environment.ts";

export interface DustChoice {
  label: string;
  isEmulated: boolean;
  /** Leaves working `DUST_` variables in the environment, or rejects with the one to fix. */
  prepare(resources: AsyncDisposableStack): Promise<void>;
}

/** Slow enough to watch the agent write. */
const WATCHED_PACING = { chunkSize: 8, delayMs: 25 };

/** Even an incomplete set-up selects the person's own workspace: sample answers would hide what is missing. */
export function chooseDust(): DustChoice {
  return setting("DUST_API_KEY") || setting("DUST_WORKSPACE_ID")
    ? { label: "your workspace", isEmulated: false, prepare: checkSettings }
    : { label: "local emulator", isEmulated: true, prepare: emulate };
}

async function emulate(resources: AsyncDisposableStack): Promise<void> {
  const pacing = process.stdout.isTTY ? WATCHED_PACING : undefined;
  const { url, workspaceId, apiKey } = resources.use(await startEmulator({ pacing }));
  for (const name of Object.keys(settingsUnder("DUST_"))) delete process.env[name];
  Object.assign(process.env, {
    DUST_DOMAIN: url,
    DUST_WORKSPACE_ID: workspaceId,
    DUST_API_KEY: apiKey,
    DUST_AGENT_NAME: "SystemsThinking",
  });
}

/** The server's `doctor` spends no credits. A source that it cannot read need not stop a chat. */
async function checkSettings(resources: AsyncDisposableStack): Promise<void> {
  const server = fileURLToPath(import.meta.resolve("@dustbridge/mcp-dust-server/bin"));
  const report = await new Promise<string>((resolve) => {
    const doctor = execFile(process.execPath, [server, "doctor"], (_error, stdout) => resolve(stdout));
    resources.defer(() => void doctor.kill());
  });
  const problems = [...report.matchAll(/^FAIL +(?!Sources)\w+ +(.+)$/gm)].map(([, problem]) => problem);
  if (problems.length > 0) throw new Error(problems.join("\n"));
}
