import * as z from "zod";
import { noticeResult } from "../results/result.ts";
import { id, source } from "./parameters.ts";
import { defineTool, OVERWRITES } from "./tool.ts";

export const deleteDocument = defineTool({
  name: "delete_document",
  title: "Delete a document",
  description: "Delete a document from a Dust folder. This cannot be undone.",
  input: z.object({ source, document_id: id }),
  output: z.object({ document_id: z.string() }),
  annotations: OVERWRITES,
  async run({ source, document_id }, { dust, signal }) {
    // Dust confirms the deletion of a document that never existed.
    await dust.knowledge.documents.get(source, document_id, { signal });
    await dust.knowledge.documents.delete(source, document_id, { signal });
    return noticeResult(`Deleted ${document_id} from ${source}.`, { document_id });
  },
});
