import { once } from "node:events";
import { McpService } from "../service/mcp-service.ts";
import { hostOfFile } from "./character-file.ts";
import { print } from "./print.ts";
import { reportServer } from "./report.ts";

/** Starts the service that an agent would, and resolves to whether all is well. */
export async function check(file: string, signal: AbortSignal): Promise<boolean> {
  const service = new McpService(hostOfFile(file));
  try {
    await Promise.race([service.waitForInitialization(), once(signal, "abort")]);
    signal.throwIfAborted();
    const { problems } = service.settings;
    const servers = service.catalogue();
    const wanted = servers.filter(({ status }) => status !== "disabled");
    const connected = wanted.filter(({ status }) => status === "connected");
    print(
      [
        ...problems,
        ...servers.map((server) => reportServer(server, file)),
        servers.length > 0 ? `${connected.length} of ${wanted.length} connected.` : "No servers are set up.",
      ].join("\n\n"),
    );
    return problems.length === 0 && servers.length > 0 && connected.length === wanted.length;
  } finally {
    await service.stop();
  }
}
