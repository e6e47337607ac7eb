import { fork } from "node:child_process";
import { once } from "node:events";
import { cp, mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { execa } from "execa";
import { newId } from "../../support/agent.ts";
import { nodeServer, scratch, watchDesk } from "../../support/desk.ts";
import { createScriptedModel } from "../../support/scripted-model.ts";
import { listen } from "./loopback.ts";

const ELIZA = ["core", "server", "plugin-sql", "plugin-bootstrap"].map((name) => `@elizaos/${name}@1.7.2`);
const project = join(scratch, "project");

/** Installs Eliza and the packed plugin outside the workspace, as a user's project has them. */
export async function installProject(...packages: string[]) {
  const tarball = join(project, "plugin.tgz");
  await cp(join(import.meta.dirname, "../project"), project, { recursive: true });
  await writeFile(join(project, "package.json"), JSON.stringify({ private: true, type: "module" }));
  // Without its script, which would build again while other tests use the build.
  await execa("pnpm", ["pack", "--config.ignore-scripts=true", "--out", tarball]);
  await execa("pnpm", ["add", "--ignore-scripts", "--prefer-offline", ...ELIZA, ...packages, tarball], {
    cwd: project,
  });
}

export interface ElizaOptions {
  /** An agent that is started again under the same id finds its database. */
  agentId: string;
  mcp: object;
  plugins?: string[];
  secrets?: Record<string, string>;
  env?: Record<string, string>;
  /** A runtime alone, without the server and its `ElizaOS`. */
  isBare?: boolean;
  seemsExposed?: boolean;
}

export const DESK = { ...nodeServer("./desk-server.ts"), env: { CALL_LOG: `\${CALL_LOG}` } };

export type Eliza = Awaited<ReturnType<typeof startEliza>>;

/** Starts the project in a clean environment, on loopback. Its model answers from a script. */
export async function startEliza({ agentId, mcp, plugins = [], secrets, env, ...options }: ElizaOptions) {
  const model = createScriptedModel();
  const endpoint = await listen(async (request, response) => {
    response.end(await model.answer(undefined, { prompt: await text(request) }));
  });
  const home = join(scratch, agentId);
  const callLog = join(home, `${newId()}.log`);
  await mkdir(home, { recursive: true });
  const character = {
    id: agentId,
    name: "Ada",
    bio: ["A helpful assistant."],
    plugins: [
      "@elizaos/plugin-sql",
      "@elizaos/plugin-bootstrap",
      "@dustbridge/eliza-plugin-mcp",
      join(project, "model.ts"),
      ...plugins,
    ],
    secrets,
    settings: { mcp },
  };
  const port = await freePort();
  const child = fork(join(project, "main.ts"), [JSON.stringify({ character, ...options })], {
    cwd: home,
    execArgv: [],
    silent: true,
    env: {
      HOME: home,
      PGLITE_DATA_DIR: join(home, "database"),
      SERVER_HOST: "127.0.0.1",
      SERVER_PORT: String(port),
      // The server reports to a built-in address unless this one is invalid.
      SENTRY_DSN: "off",
      ELIZA_NO_AUTO_INSTALL: "true",
      MODEL_URL: endpoint.url,
      CALL_LOG: callLog,
      ...env,
    },
  });
  let log = "";
  for (const stream of [child.stdout, child.stderr]) stream?.on("data", (chunk) => (log += chunk));
  const exited = once(child, "exit");
  const [first] = await Promise.race([once(child, "message"), exited]);
  if (first !== "ready") throw new Error(`Eliza did not start:\n${log}`);

  return {
    ...watchDesk(callLog),
    agentId,
    url: `http://127.0.0.1:${port}`,
    play: model.play,
    log: () => log,
    async [Symbol.asyncDispose]() {
      // Telegram's connector takes over SIGTERM, and on a bare runtime nothing then exits.
      child.kill(options.isBare ? "SIGKILL" : "SIGTERM");
      await exited;
      endpoint[Symbol.dispose]();
    },
  };
}

/** The server does not accept port 0. */
async function freePort() {
  using probe = await listen();
  return probe.port;
}
