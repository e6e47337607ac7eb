import type {
  CallToolResult,
  ContentBlock,
  GetPromptResult,
  ReadResourceResult,
} from "@modelcontextprotocol/client";
import { withoutBase64 } from "./base64.ts";
import { cutKeepingIds } from "./ids.ts";
import { unsaidPart } from "./structured.ts";

const MOST_ATTACHMENTS = 10;

export interface Attachment {
  mimeType: string;
  bytes: Uint8Array;
}

/** A result as a model and a person can take it: text within a budget, and the binary parts beside it. */
export interface Digest {
  text: string;
  attachments: Attachment[];
}

export function digestToolResult(result: CallToolResult, budget: number): Digest {
  const blocks = result.content ?? [];
  const unsaid = unsaidPart(result.structuredContent, blocks);
  return digest(unsaid === undefined ? blocks : [...blocks, textBlock(unsaid)], budget);
}

export function digestResource({ contents }: ReadResourceResult, budget: number): Digest {
  return digest(
    contents.map((resource) => ({ type: "resource", resource })),
    budget,
  );
}

export function digestPrompt({ messages }: GetPromptResult, budget: number): Digest {
  return digest(
    messages.flatMap(({ role, content }) => [textBlock(`${role}:`), content]),
    budget,
  );
}

function textBlock(text: string): ContentBlock {
  return { type: "text", text };
}

function digest(blocks: readonly ContentBlock[], budget: number): Digest {
  const attachments: Attachment[] = [];
  const attach = (base64: string, mimeType = "application/octet-stream"): string => {
    if (attachments.length === MOST_ATTACHMENTS) return `[${mimeType} left out: too many attachments]`;
    const bytes = Buffer.from(base64, "base64");
    attachments.push({ mimeType, bytes });
    return `[${mimeType}, ${bytes.length} bytes, attached to the reply]`;
  };
  const text = blocks.map((block) => textOf(block, attach)).join("\n");
  return { text: cutKeepingIds(withoutBase64(text), budget), attachments };
}

function textOf(block: ContentBlock, attach: (base64: string, mimeType?: string) => string): string {
  switch (block.type) {
    case "text":
      return block.text;
    case "image":
    case "audio":
      return attach(block.data, block.mimeType);
    case "resource_link":
      return `Link: ${block.title ?? block.name} ${block.uri} ${block.description ?? ""}`.trimEnd();
    case "resource": {
      const { resource } = block;
      const body = "text" in resource ? resource.text : attach(resource.blob, resource.mimeType);
      return `Resource ${resource.uri}:\n${body}`;
    }
  }
}
