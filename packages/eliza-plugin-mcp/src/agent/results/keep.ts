import { withoutBase64 } from "@dustbridge/mcp-core/content";
import { messageOf } from "@dustbridge/mcp-core/errors";
import { clip } from "@dustbridge/mcp-core/text";
import { pageOf } from "../../prompt/result-pages.ts";
import { citationsIn } from "./citations.ts";
import { contentsOf, type Returned } from "./contents.ts";
import { idsIn } from "./ids.ts";
import type { Caller, ResultStore } from "./store.ts";
import { decodeText, fileNote, fileRef, type StoredResult } from "./stored-result.ts";

export const MOST_FILES_IN_A_REPLY = 10;
/** Characters of an attached file that are shown before the model asks for them. */
const ATTACHMENT_OPENING = 1000;
/** Stands for a result's ref in its view until it has one. Random, so that no server's text holds it. */
const PENDING_REF = `r${crypto.randomUUID()}`;

export interface Origin {
  kind: "tool" | "resource" | "prompt";
  server: string;
  name: string;
}

/** What a job stores of a result. */
export interface Kept {
  /** Empty if the database gave no number. */
  ref: string;
  /** What the model sees: up to `resultBudget` characters of the result, and notes on how to read on. */
  text: string;
  /** The refs of the files that the reply should carry. */
  files: string[];
  /** Such as `conversation_id: c-42`. */
  ids: string[];
}

/** A file or a pasted text from a person. With neither `bytes` nor `text`, `remark` says why. */
export interface Attachment {
  name: string;
  mimeType: string;
  bytes?: Buffer;
  /** What the connector took from the file, or the pasted text. */
  text?: string;
  remark?: string;
}

export interface Keeper {
  store: ResultStore;
  caller: Omit<Caller, "mayUse">;
  resultBudget: number;
}

type Draft = Pick<StoredResult, "server" | "name" | "text" | "json" | "files"> & { view: string };

/** Never rejects: trouble with a result must not be taken for a call that did not run. */
export async function keepResult(
  keeper: Keeper,
  { server, name }: Origin,
  returned: Returned,
): Promise<Kept> {
  let draft: Draft;
  try {
    const { text, json, files, view, untold } = contentsOf(returned);
    const body = view((file, index) => {
      const remark = index < MOST_FILES_IN_A_REPLY ? ", attached to the reply" : "";
      return fileNote(fileRef(PENDING_REF, index), file, remark);
    });
    const more = untold === true ? `[It has structured data too: {"read":"${PENDING_REF}.json"}]` : untold;
    draft = { server, name, text, json, files, view: withoutBase64(more ? `${body}\n${more}` : body) };
  } catch (error) {
    const view = `[The call ran, but its result cannot be shown: ${clip(messageOf(error), 200)}]`;
    draft = { server, name, files: [], view };
  }
  return keep(keeper, draft, keeper.resultBudget);
}

export async function keepAttachment(keeper: Keeper, attachment: Attachment): Promise<Kept> {
  const { name, mimeType, bytes, remark } = attachment;
  const decoded = bytes && mimeType.startsWith("text/") ? decodeText(bytes) : undefined;
  const text = decoded ?? attachment.text;
  // UTF-8 text gives its bytes back, so it is stored once.
  const isInText = decoded !== undefined && bytes?.equals(Buffer.from(decoded));
  const files = bytes && !isInText ? [{ name, mimeType, base64: bytes.toString("base64") }] : [];
  const shown = text?.replace(/^\ufeff/, "");
  const notes = files.map((file) => fileNote(PENDING_REF, file));
  const view = shown === undefined ? [...notes, remark && `[${remark}]`].filter(Boolean).join("\n") : shown;

  const budget = bytes ? Math.min(ATTACHMENT_OPENING, keeper.resultBudget) : keeper.resultBudget;
  const kept = await keep(keeper, { name, text, files, view: withoutBase64(view) }, budget);
  const { ref } = kept;
  const passOn = `\n[Pass the whole of it on as {"$text":"${ref}"} or {"$base64":"${ref}"}.]`;
  return { ...kept, text: kept.text + (text !== undefined && ref ? passOn : ""), files: [] };
}

async function keep({ store, caller, resultBudget }: Keeper, draft: Draft, shown: number): Promise<Kept> {
  let [ref, view] = ["", draft.view];
  let ids: string[] = [];
  try {
    ids = idsIn(`${draft.view}\n${draft.json ?? ""}`);
    const citations = citationsIn(draft.view);
    const numbers = await store.takeNumbers(caller.roomId, citations.keys);
    const { text, sources } = citations.renumber(numbers.sources);
    ref = numbers.ref;
    view = text.replaceAll(PENDING_REF, ref);
    if (text !== draft.view) view += "\n[The citation numbers were changed to be unique in this chat.]";
    await store.save(caller.roomId, {
      ...draft,
      version: 1,
      ref,
      keptAt: Date.now(),
      personId: caller.personId,
      view: view === draft.text ? undefined : view,
      sources,
    });
  } catch (error) {
    const opening = clip(view.replaceAll(PENDING_REF, "file"), resultBudget);
    const loss = "so only what is above can be used, and no file of it is attached";
    const text = `${opening}\n[This arrived, but could not be stored, ${loss}: ${clip(messageOf(error), 200)}]`;
    return { ref, text, files: [], ids };
  }

  const page = pageOf(ref, view, 0, shown);
  const unseen = view.length > shown ? ids.filter((id) => !page.includes(id.slice(id.indexOf(" ") + 1))) : [];
  return {
    ref,
    text: unseen.length > 0 ? `${page}\n[Further on: ${clip(unseen.join(", "), 400)}]` : page,
    files: draft.files.slice(0, MOST_FILES_IN_A_REPLY).map((_, index) => fileRef(ref, index)),
    ids,
  };
}
