import { Hono } from "hono";
import { getMimeType } from "hono/utils/mime";
import { z } from "zod";
import { ApiError, found, invalidRequest } from "../api-error.ts";
import { checkFile, type StoredFile } from "../files/file.ts";
import type { Env, RequestContext } from "../http/env.ts";
import { readBody, readQuery } from "../http/validate.ts";
import { WORKSPACE_ID } from "../identity.ts";
import { findConversation, type State } from "../state.ts";

const UNSAFE_TO_DISPLAY = /html|xml$|javascript/;

const declareBody = z.object({
  contentType: z.string(),
  fileName: z.string().max(4096),
  fileSize: z.number(),
  useCase: z.literal("conversation"),
  useCaseMetadata: z.object({ conversationId: z.string() }).optional(),
});
const readFileQuery = z.object({ action: z.enum(["download", "view"]).default("download") });

export function fileRoutes(state: State): Hono<Env> {
  const findFile = (c: RequestContext): StoredFile =>
    found(state.files.byId.get(c.req.param("fileId") ?? ""), "file");

  return new Hono<Env>()
    .post("/", async (c) => {
      const declared = await readBody(c, declareBody);
      checkFile(declared.contentType, declared.fileSize);
      const { sId } = state.newIds("fil_");
      const file: StoredFile = {
        ...declared,
        sId,
        conversationId: declared.useCaseMetadata?.conversationId,
        status: "created",
        createdAt: Date.now(),
        bytes: Buffer.alloc(0),
      };
      state.files.byId.set(sId, file);
      return c.json({
        file: { ...fileJson(file), uploadUrl: `${state.url}/api/v1/w/${WORKSPACE_ID}/files/${sId}` },
      });
    })
    .post("/:fileId", async (c) => {
      const file = findFile(c);
      if (file.status !== "created")
        throw invalidRequest("The file was already uploaded, or its upload failed.");
      // There is one attempt: anything that goes wrong below leaves the record spoilt.
      file.status = "failed";
      if (Date.now() - file.createdAt > state.timing.uploadWindowMs)
        throw invalidRequest("The upload came too late.");
      file.bytes = await receive(c, file);
      file.status = "ready";
      return c.json({ file: fileJson(file) });
    })
    .get("/:fileId", (c) => {
      const { sId, status, contentType, bytes } = findFile(c);
      const { action } = readQuery(c, readFileQuery);
      if (status !== "ready") throw new ApiError(404, "file_not_found", "The file has no content.");
      if (action === "view" && !UNSAFE_TO_DISPLAY.test(contentType)) {
        return new Response(new Uint8Array(bytes), { headers: { "Content-Type": contentType } });
      }
      return c.redirect(`${state.storageUrl}/${sId}?signature=emulated`, 302);
    })
    .delete("/:fileId", (c) => {
      state.files.byId.delete(findFile(c).sId);
      return c.body(null, 204);
    });
}

/** The files in a conversation's folder, which stream with no redirect. */
export function conversationFileRoutes(state: State): Hono<Env> {
  return new Hono<Env>().get("/files/:path{.+}", (c) => {
    const { sId } = findConversation(state, c.req.param("cId"));
    const [scope = "", ...segments] = c.req.param("path").split("/");
    if (!/^conversation(-|$)/.test(scope)) throw invalidRequest("The path must lie in a conversation.");
    if (!["conversation", `conversation-${sId}`].includes(scope) || segments.includes("..")) {
      throw new ApiError(403, "workspace_auth_error", "The path is outside this conversation.");
    }
    const file = found(state.files.byPath.get([`conversation-${sId}`, ...segments].join("/")), "file");
    return new Response(Buffer.from(file.content), { headers: { "Content-Type": file.contentType } });
  });
}

async function receive(c: RequestContext, { contentType, fileSize }: StoredFile): Promise<Buffer> {
  const part = (await c.req.formData().catch(() => undefined))?.get("file");
  if (!(part instanceof File))
    throw invalidRequest('The body must be multipart, with one part named "file".');
  const isUntyped = part.type === "application/octet-stream" && part.type !== contentType;
  const sentType = isUntyped ? typeByExtension(part.name) : part.type;
  if (sentType?.split(";")[0] !== contentType) {
    throw new ApiError(
      400,
      "file_type_not_supported",
      `The part is ${part.type}, but ${contentType} was declared.`,
    );
  }
  checkFile(contentType, part.size);
  if (part.size > fileSize)
    throw new ApiError(400, "file_too_large", "The file is larger than was declared.");
  return Buffer.from(await part.arrayBuffer());
}

function typeByExtension(name: string): string | undefined {
  return name.endsWith(".md") ? "text/markdown" : getMimeType(name);
}

function fileJson({ sId, contentType, fileName, fileSize, status, useCase }: StoredFile): object {
  return { id: sId, sId, contentType, fileName, fileSize, status, useCase };
}
