import { z } from "zod";
import { found, invalidRequest } from "../api-error.ts";
import { checkFile, isText } from "../files/file.ts";
import { WORKSPACE_ID } from "../identity.ts";
import type { Attachment } from "../runs/turn.ts";
import type { State } from "../state.ts";
import type { Conversation, Post } from "./conversation.ts";

const optionalText = z.string().nullish();
const common = z.object({
  title: z.string(),
  url: optionalText,
  context: z
    .object({
      username: optionalText,
      fullName: optionalText,
      email: optionalText,
      profilePictureUrl: optionalText,
    })
    .nullish(),
});

const fragmentKinds = z.union([
  common.extend({ content: z.string().min(1).max(524_288), contentType: z.string() }),
  common.extend({ fileId: z.string() }),
  common.extend({ nodeId: z.string(), nodeDataSourceViewId: z.string() }),
]);

export const fragmentSchema = z
  .looseObject({})
  .refine(
    ({ content, fileId, nodeId }) => [content, fileId, nodeId].filter(Boolean).length === 1,
    "Give exactly one of content, fileId and nodeId",
  )
  .pipe(fragmentKinds);

type FragmentBody = z.infer<typeof fragmentSchema>;
type Resolved = Pick<Attachment, "contentType" | "text"> & { fields: object };

export function addFragment(state: State, conversation: Conversation, body: FragmentBody): Post {
  const { title, url = null } = body;
  const { contentType, text, fields } =
    "nodeId" in body
      ? resolveNode(state, body.nodeDataSourceViewId, body.nodeId)
      : resolveFile(state, conversation, body);
  const fragment = {
    ...state.newIds(),
    type: "content_fragment" as const,
    created: Date.now(),
    visibility: "visible",
    version: 0,
    rank: conversation.slots.length,
    title,
    contentType,
    sourceUrl: url,
    context: body.context ?? {},
    contentFragmentId: state.newIds("cf_").sId,
    contentFragmentVersion: "latest",
    expiredReason: null,
    ...fields,
  };
  conversation.addPost(fragment);
  conversation.attachments.push({ title, contentType, url, text });
  return fragment;
}

function resolveFile(
  state: State,
  conversation: Conversation,
  body: Exclude<FragmentBody, { nodeId: string }>,
): Resolved {
  if ("content" in body) checkFile(body.contentType, body.content.length);
  const file = "fileId" in body ? found(state.files.byId.get(body.fileId), "file") : state.files.add(body);
  if (file.status !== "ready") throw invalidRequest("The file has not been uploaded.");
  const { sId, contentType, bytes } = file;
  file.conversationId ??= conversation.sId;
  // An agent reads files from its conversation's folder, and a second attachment does not move one.
  const isReadable = isText(contentType) && file.conversationId === conversation.sId;
  const text = isReadable ? bytes.toString() : "";
  const fields = {
    contentFragmentType: "file",
    fileId: sId,
    snippet: text.slice(0, 256).toWellFormed() || null,
    generatedTables: [],
    textUrl: `${state.url}/api/v1/w/${WORKSPACE_ID}/files/${sId}?action=view&version=processed`,
    textBytes: bytes.length,
    sourceProvider: null,
    sourceIcon: null,
  };
  return { contentType, text, fields };
}

function resolveNode(state: State, viewId: string, nodeId: string): Resolved {
  const source = found(
    state.sources.find((one) => one.viewId === viewId),
    "data_source_view",
  );
  const document = source.documents.get(nodeId);
  if (!document) throw invalidRequest("The view holds no such node.");
  const node = { nodeId, nodeDataSourceViewId: viewId, nodeType: "document" };
  const contentNodeData = { ...node, provider: source.provider, spaceName: source.space.name };
  const fields = { contentFragmentType: "content_node", ...node, contentNodeData };
  return { contentType: "text/plain", text: document.text, fields };
}
