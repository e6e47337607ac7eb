import { isUtf8 } from "node:buffer";
import { DustError, type GeneratedFile } from "@dustbridge/dust-client";
import type { CallToolResult } from "@modelcontextprotocol/server";
import * as z from "zod";
import type { Call } from "../context.ts";
import { CallError } from "../errors.ts";
import { continuation, fitPage } from "../results/pages.ts";
import { toolResult } from "../results/result.ts";
import { fileLabel } from "../results/text.ts";
import { id, offset } from "./parameters.ts";
import { defineTool, READS } from "./tool.ts";

const MEGABYTE = 1024 * 1024;
/** As base64, 5 MB stays under the 10 MB that clients take in one message. Text comes in pages. */
const MOST_MEGABYTES = { whole: 5, text: 10 };
/** The images that every provider's models take. */
const IMAGE = /^image\/(png|jpeg|gif|webp)$/;
const TEXT = /^text\/|[/+](json|xml|yaml|x-yaml|javascript|typescript|x-sh|sql)$/;

const input = z.object({
  conversation_id: id,
  file: id.describe("A name from an answer's `files`"),
  message_id: z
    .string()
    .trim()
    .max(1_000)
    .optional()
    .describe("Default: the latest answer that has the file"),
  offset,
});
type Input = z.output<typeof input>;

// It has no output schema: given `structuredContent`, Codex shows its model nothing else, and so no image.
export const getFile = defineTool({
  name: "get_file",
  title: "Get a file",
  description: "Show a file that an agent made, such as a chart or a CSV. Starts no run.",
  input,
  annotations: READS,
  async run(args, call) {
    const { conversation_id, message_id = "", offset = 0 } = args;
    const key = [conversation_id, message_id, args.file];
    const content = call.pageCaches.files.take(key, offset) ?? (await download(args, call));
    if (typeof content !== "string") return wholeFile(args, content);

    const result = fitPage(content, offset, call.pageSize, (page) =>
      toolResult(page.text, { text: page.text }, { file: args.file, ...continuation(page, "get_file") }),
    );
    return call.pageCaches.files.keep(key, content, result);
  },
});

interface Bytes {
  bytes: Buffer;
  mimeType: string;
}

/** A text file's text, or any other file's bytes. */
async function download(args: Input, call: Call): Promise<string | Bytes> {
  const file = await findFile(args, call);
  const mimeType = file.contentType.replace(/;.*/s, "").trim().toLowerCase();
  const isText = TEXT.test(mimeType);
  const tooLarge = (megabytes: number): CallError =>
    new CallError(
      "too_large",
      `${args.file} is over the limit of ${megabytes} MB. Ask the agent for a smaller file, or open it in Dust.`,
    );

  const megabytes = isText ? MOST_MEGABYTES.text : MOST_MEGABYTES.whole;
  const blob = await call.dust.files
    .download(file, { signal: call.signal, maxBytes: megabytes * MEGABYTE })
    .catch((error: unknown) => {
      throw error instanceof DustError && error.code === "too_large" ? tooLarge(megabytes) : error;
    });
  const bytes = Buffer.from(await blob.arrayBuffer());
  // Text in another encoding goes as bytes, since a guess could change it.
  if (isText && isUtf8(bytes)) return new TextDecoder().decode(bytes);
  if (bytes.length > MOST_MEGABYTES.whole * MEGABYTE) throw tooLarge(MOST_MEGABYTES.whole);
  return { bytes, mimeType };
}

/** Only a file that the conversation lists can be fetched, so a caller never supplies an id or a path. */
async function findFile(args: Input, call: Call): Promise<GeneratedFile> {
  const names = new Set<string>();
  for await (const file of filesIn(args, call)) {
    if (fileLabel(file) === fileLabel({ name: args.file })) return file;
    names.add(fileLabel(file));
  }
  const cure = names.size > 0 ? `There are: ${[...names].join(", ")}.` : "No agent has made one there.";
  throw new CallError("bad_argument", `There is no file ${JSON.stringify(args.file)}. ${cure}`);
}

/** Newest first. */
async function* filesIn(
  { conversation_id: conversationId, message_id: messageId }: Input,
  { dust, signal }: Call,
): AsyncGenerator<GeneratedFile, void> {
  if (messageId) return yield* (await dust.runs.get({ conversationId, messageId }, { signal })).files;
  for await (const message of dust.conversations.messages(conversationId, { signal })) {
    if (message.role === "agent") yield* message.files;
  }
}

function wholeFile({ conversation_id, file }: Input, { bytes, mimeType }: Bytes): CallToolResult {
  const data = bytes.toString("base64");
  const path = [conversation_id, "files", file]
    .map((part) => encodeURIComponent(part.toWellFormed()))
    .join("/");
  return {
    content: [
      { type: "text", text: `${file} (${mimeType}, ${bytes.length} bytes)` },
      IMAGE.test(mimeType)
        ? { type: "image", mimeType, data }
        : { type: "resource", resource: { uri: `dust://conversations/${path}`, mimeType, blob: data } },
    ],
  };
}
