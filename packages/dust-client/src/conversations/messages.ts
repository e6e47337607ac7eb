import type { Citation, Reference } from "../text/citations.ts";
import { renderText } from "../text/renderer.ts";
import type { WireAction, WireAgentMessage, WireMessage } from "./wire.ts";

export interface GeneratedFile {
  name: string;
  contentType: string;
  /** For `files.download`. A file without one can be opened only in Dust. */
  fileId?: string;
}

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

export function toMessage(wire: WireMessage): Message {
  const base = { id: wire.sId, createdAt: wire.created };
  switch (wire.type) {
    case "user_message": {
      const { username = "", fullName } = wire.context ?? {};
      return {
        ...base,
        role: "user",
        author: fullName || username,
        username,
        text: renderText(wire.content, []).text,
      };
    }
    case "agent_message": {
      const { name, sId } = wire.configuration;
      return { ...base, role: "agent", author: name, agentId: sId, ...toOutput(wire) };
    }
    case "content_fragment":
      return { ...base, role: "attachment", name: wire.title, fileId: wire.fileId };
  }
}

/** `streamed` adds what the run's events showed, in case the message leaves out its tools' output. */
export function toOutput(wire: WireAgentMessage, streamed: Reference[] = []): AgentOutput {
  const references = [...streamed, ...wire.actions.flatMap((action) => action.output)];
  const status = toStatus(wire.status);
  return {
    status,
    ...renderText(wire.content, references),
    files: wire.actions.flatMap(filesOf),
    ...(status === "failed" && wire.error ? { error: wire.error } : {}),
  };
}

export function filesOf(action: WireAction): GeneratedFile[] {
  return action.generatedFiles
    .filter((file) => !file.hidden)
    .map(({ title, contentType, fileId }) => ({ name: title, contentType, fileId }));
}

function toStatus(status: string): AgentOutput["status"] {
  if (status === "succeeded" || status === "gracefully_stopped") return "succeeded";
  if (status === "cancelled" || status === "interrupted") return "cancelled";
  return status === "failed" ? "failed" : "running";
}
