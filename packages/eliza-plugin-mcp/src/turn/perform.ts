import {
  cutMiddle,
  type Digest,
  digestPrompt,
  digestResource,
  digestToolResult,
} from "@dustbridge/mcp-core/content";
import { messageOf } from "@dustbridge/mcp-core/errors";
import { type CallOptions, HubError, type Progress } from "@dustbridge/mcp-core/hub";
import type { Media } from "@elizaos/core";
import type { McpService } from "../eliza/service/mcp-service.ts";
import { saveAttachment } from "../storage/attachments.ts";
import { storeMemory } from "../storage/history.ts";
import { type Call, labelOf, type Outcome } from "../storage/records.ts";
import type { Turn } from "./turn.ts";

/** Characters of one result that a model gets to see. */
const RESULT_BUDGET = 12_000;

export const MCP_TOOL_PROGRESS = "MCP_TOOL_PROGRESS";

/** The payload of the runtime event `MCP_TOOL_PROGRESS`. `message` is the server's text, not yet made safe to print. */
export interface ToolProgress {
  roomId: string;
  server: string;
  tool: string;
  message?: string;
  progress: number;
  total?: number;
}

export interface Performed {
  outcome: Outcome;
  media: Media[];
}

/** Makes one call and stores a memory of it. Never rejects: a failure is an outcome too. */
export async function perform(turn: Turn, call: Call, options: CallOptions): Promise<Performed> {
  const { runtime, service, message } = turn;
  const warn = (error: unknown): void => service.logger.warn(`${labelOf(call)}: ${messageOf(error)}`);
  const onProgress = ({ message: text, progress, total }: Progress): void => {
    const { server, name: tool } = call;
    const payload: ToolProgress = { roomId: message.roomId, server, tool, message: text, progress, total };
    runtime.emitEvent(MCP_TOOL_PROGRESS, { ...payload, runtime, source: "mcp" }).catch(warn);
  };

  const { attachments, ...result } = await send(service, call, { ...options, onProgress }).catch(failureOf);
  const outcome: Outcome = { call, ...result };
  const media: Media[] = [];
  try {
    for (const attachment of attachments) media.push(await saveAttachment(runtime.agentId, attachment));
  } catch (error) {
    warn(error);
    outcome.text += "\n[The attachments could not be saved, so the person will not get them.]";
  }
  await storeMemory(runtime, message, outcome).catch(warn);
  return { outcome, media };
}

type Result = Digest & Pick<Outcome, "ok" | "final">;

async function send(service: McpService, call: Call, options: CallOptions): Promise<Result> {
  const { kind, server, name, arguments: args } = call;
  if (kind === "tool") {
    const result = await service.callTool(server, name, args, options);
    return { ok: result.isError !== true, ...digestToolResult(result, RESULT_BUDGET) };
  }
  const digest =
    kind === "resource"
      ? digestResource(await service.readResource(server, name, options), RESULT_BUDGET)
      : digestPrompt(
          await service.getPrompt(server, name, args as Record<string, string>, options),
          RESULT_BUDGET,
        );
  return { ok: true, ...digest };
}

function failureOf(error: unknown): Result {
  const final = error instanceof HubError && error.mayHaveRun;
  const text = cutMiddle(messageOf(error), RESULT_BUDGET) + (final ? "\nIt may have taken effect." : "");
  return { ok: false, final, text, attachments: [] };
}
