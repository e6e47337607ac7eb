import type { Row } from "../report/row.ts";
import { dustServer } from "../support/dust-server.ts";
import { spawnEmulator } from "../support/emulator.ts";
import { connect } from "../support/mcp-client.ts";
import { WRITER } from "../support/script.ts";
import { AGENT_CASES, type AgentSubject, startLongConversation } from "./agent-tools.ts";
import { growthRows, type Scale } from "./growth.ts";
import { KNOWLEDGE_CASES } from "./knowledge-tools.ts";
import { workspaceAt } from "./workspace.ts";

export async function measureServerGrowth(): Promise<Row[]> {
  await using stack = new AsyncDisposableStack();
  async function start(scale: Scale): Promise<AgentSubject> {
    const { address } = stack.use(await spawnEmulator(workspaceAt(scale)));
    const client = stack.use(await connect(dustServer(address, "--toolsets", "all", "--agents", WRITER)));
    return { client, conversation_id: await startLongConversation(client, scale) };
  }
  const subjects = { usual: await start(1), large: await start(10) };
  return await growthRows<AgentSubject>([...AGENT_CASES, ...KNOWLEDGE_CASES], subjects);
}
