import { spawn } from "node:child_process";
import { once } from "node:events";
import { describe, expect, it, onTestFinished } from "vitest";
import { eventually, type Fixture, fixture, isAlive, readyHub, startHub } from "./support/hub.ts";

const survivors = (server: Fixture): string[] =>
  [...server.noted("start"), ...server.noted("helper")].filter(isAlive);
const isWindows = process.platform === "win32";

describe("stop() leaves no process behind", () => {
  it("of a server that ignores end of input and SIGTERM, and has a child", async () => {
    const server = fixture("faulty-server", "stubborn", "helper");
    const { hub } = await readyHub(server.config);
    expect(survivors(server)).toHaveLength(2);
    await hub.stop();
    expect(survivors(server)).toEqual([]);
  });

  it.skipIf(isWindows)("behind a shell", async () => {
    const server = fixture("faulty-server", "stubborn");
    const args = ["-c", '"$0" "$@"; echo done', server.config.command, ...server.config.args];
    const { hub } = await readyHub({ command: "sh", args });
    expect(survivors(server)).toHaveLength(1);
    await hub.stop();
    expect(survivors(server)).toEqual([]);
  });

  it("behind npx", async () => {
    const server = fixture("faulty-server", "stubborn");
    const line = [server.config.command, ...server.config.args].map((part) => `"${part}"`).join(" ");
    const env = { npm_config_update_notifier: "false" };
    const { hub } = await readyHub({ command: "npx", args: ["--offline", "-c", line], env });
    expect(survivors(server)).toHaveLength(1);
    await hub.stop();
    expect(survivors(server)).toEqual([]);
  });

  it("during start-up, and releases whoever was waiting", async () => {
    const server = fixture("faulty-server", "mute", "stubborn");
    const { hub } = startHub(server.config);
    const waiting = hub.callTool("s", "echo").catch((error: unknown) => error);
    await eventually(() => expect(survivors(server)).toHaveLength(1));
    await Promise.all([hub.ready(), hub.stop()]);
    expect(await waiting).toMatchObject({ code: "unavailable", mayHaveRun: false });
    expect(survivors(server)).toEqual([]);
    expect(server.noted("start")).toHaveLength(1);
  });

  it("straight after add()", async () => {
    const server = fixture("faulty-server", "stubborn");
    await startHub(server.config).hub.stop();
    expect(server.noted("start")).toEqual([]);
  });
});

describe("when the agent's process ends", () => {
  function runAgent(server: Fixture, ending: string) {
    const program = `
      import { createHub } from ${JSON.stringify(new URL("../../src/hub/index.ts", import.meta.url))};
      const hub = createHub({ logger: console, clientInfo: { name: "agent", version: "1" } });
      hub.add("s", ${JSON.stringify(server.config)});
      await hub.callTool("s", "echo");
      ${ending}`;
    const agent = spawn(process.execPath, ["--input-type=module", "-e", program], { stdio: "ignore" });
    onTestFinished(() => void agent.kill("SIGKILL"));
    return once(agent, "exit");
  }

  it.each(["process.exit(0)", ...(isWindows ? [] : ['process.kill(process.pid, "SIGKILL")'])])(
    "by %s, its servers end too",
    async (ending) => {
      const server = fixture("faulty-server", "stubborn", "helper");
      await runAgent(server, ending);
      expect(server.noted("call")).toEqual(["echo"]);
      await eventually(() => expect(survivors(server)).toEqual([]));
    },
  );

  it("after stop(), nothing keeps it alive", async () => {
    expect(await runAgent(fixture("faulty-server"), "await hub.stop()")).toEqual([0, null]);
  });
});
