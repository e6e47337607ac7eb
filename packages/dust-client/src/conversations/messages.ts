import { type GeneratedFile, GeneratedFiles } from "../files/generated.ts";
import { Bibliography, type Citation, type CitationStyle, type Reference } from "../text/citations.ts";
import { renderText } from "../text/renderer.ts";
import type { WireAgentMessage, WireMessage } from "./wire.ts";

export interface AgentOutput {
  /** `running` also covers a run that waits for a person; `runs.get` tells them apart. */
  status: "running" | "succeeded" | "failed" | "cancelled";
  /** Markdown, in which `[1]` stands for `citations[0]`. */
  text: string;
  citations: Citation[];
  files: GeneratedFile[];
  /** Why the run failed. */
  error?: { code: string; message: string };
}

interface MessageBase {
  id: string;
  /** In epoch milliseconds. */
  createdAt: number;
}

export type Message = MessageBase &
  (
    | { role: "user"; author: string; username: string; text: string }
    | ({ role: "agent"; author: string; agentId: string } & AgentOutput)
    | { role: "attachment"; name: string; fileId?: string }
  );

export function toMessage(wire: WireMessage, conversationId: string, style: CitationStyle): Message {
  const base = { id: wire.sId, createdAt: wire.created };
  switch (wire.type) {
    case "user_message": {
      const { username = "", fullName } = wire.context ?? {};
      const referents = { bibliography: new Bibliography(style), files: new GeneratedFiles(conversationId) };
      return {
        ...base,
        role: "user",
        author: fullName || username,
        username,
        text: renderText(wire.content, referents),
      };
    }
    case "agent_message": {
      const { name, sId } = wire.configuration;
      return { ...base, role: "agent", author: name, agentId: sId, ...toOutput(wire, conversationId, style) };
    }
    case "content_fragment":
      return { ...base, role: "attachment", name: wire.title, fileId: wire.fileId };
  }
}

/** `earlier` adds what the message may leave out: what its events showed, and the files of those who handed over. */
export function toOutput(
  wire: WireAgentMessage,
  conversationId: string,
  style: CitationStyle,
  earlier: { references?: Reference[]; files?: GeneratedFile[] } = {},
): AgentOutput {
  const bibliography = new Bibliography(style);
  const files = new GeneratedFiles(conversationId, earlier.files);
  bibliography.learn(earlier.references ?? []);
  for (const action of wire.actions) {
    bibliography.learn(action.output);
    files.learn(action.generatedFiles);
  }
  const status = toStatus(wire.status);
  const text = renderText(wire.content, { bibliography, files });
  return {
    status,
    text,
    citations: bibliography.citations,
    files: files.all,
    ...(status === "failed" && wire.error ? { error: wire.error } : {}),
  };
}

function toStatus(status: string): AgentOutput["status"] {
  if (status === "succeeded" || status === "gracefully_stopped") return "succeeded";
  if (status === "cancelled" || status === "interrupted") return "cancelled";
  return status === "failed" ? "failed" : "running";
}
