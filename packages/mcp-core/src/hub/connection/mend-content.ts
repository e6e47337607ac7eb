import { isSpecType, type Result } from "@modelcontextprotocol/client";
import { withoutNulls } from "../../json.ts";

/** The SDK would reject a whole result for one part that it does not know, so such a part becomes text. */
export function mendContent(method: string, result: Result): Result {
  const { content, messages, contents } = result;
  if (method === "tools/call" && content !== undefined)
    return { ...result, content: [content].flat().map(mendBlock) };
  if (method === "prompts/get" && Array.isArray(messages)) {
    return {
      ...result,
      messages: messages.map((message) => ({ ...message, content: mendBlock(message?.content) })),
    };
  }
  if (method === "resources/read" && Array.isArray(contents))
    return { ...result, contents: contents.map(mendResource) };
  return result;
}

function mendBlock(block: unknown): unknown {
  const cleaned = withoutNulls(block);
  return isSpecType.ContentBlock(cleaned) ? cleaned : { type: "text", text: asText(block) };
}

function mendResource(part: unknown): unknown {
  const cleaned = withoutNulls(part);
  const isValid = isSpecType.TextResourceContents(cleaned) || isSpecType.BlobResourceContents(cleaned);
  return isValid ? cleaned : { uri: String(cleaned.uri ?? ""), text: asText(part) };
}

function asText(part: unknown): string {
  return typeof part === "string" ? part : JSON.stringify(part ?? null);
}
