import * as z from "zod";
import { noticeResult } from "../results/result.ts";
import { id, source } from "./parameters.ts";
import { defineTool, OVERWRITES } from "./tool.ts";

export const upsertDocument = defineTool({
  name: "upsert_document",
  title: "Save a document",
  description:
    "Save a document to a Dust folder, where agents and searches will find it. " +
    "A document with the same id is replaced whole.",
  input: z.object({
    source,
    document_id: id,
    text: z.string().min(1),
    title: z.string().optional().describe("Default: the id"),
    url: z.string().optional().describe("The link to cite it by"),
    tags: z.array(z.string()).optional(),
  }),
  output: z.object({ document_id: z.string() }),
  annotations: OVERWRITES,
  async run({ source, document_id, text, title, url, tags }, { dust, signal }) {
    const document = { id: document_id, text, title: title || undefined, url: url || undefined, tags };
    await dust.knowledge.documents.upsert(source, document, { signal });
    return noticeResult(`Saved ${document_id} in ${source}.`, { document_id });
  },
});
