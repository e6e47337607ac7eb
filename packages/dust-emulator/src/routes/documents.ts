import { Hono } from "hono";
import { z } from "zod";
import { ApiError, invalidRequest } from "../api-error.ts";
import type { Env } from "../http/env.ts";
import { offsetQuery, readBody, readQuery } from "../http/validate.ts";
import { findSource, findWritableSource } from "../knowledge/access.ts";
import { documentJson, sourceJson } from "../knowledge/json.ts";
import { createDocument } from "../knowledge/sources.ts";
import type { State } from "../state.ts";

const section = z.object({
  prefix: z.string().nullable(),
  content: z.string().nullable(),
  get sections(): z.ZodArray<typeof section> {
    return z.array(section);
  },
});

const upsertBody = z.object({
  text: z.string().nullish(),
  section: section.nullish(),
  title: z.string().nullish(),
  mime_type: z.string().nullish(),
  source_url: z.url().nullish(),
  tags: z.array(z.string()).nullish(),
  timestamp: z.int().nonnegative().nullish(),
  light_document_output: z.boolean().optional(),
  async: z.boolean().nullish(),
  parents: z.null("Only Dust's own keys may set parents").optional(),
  parent_id: z.null("Only Dust's own keys may set a parent").optional(),
});

export function documentRoutes({ sources }: State): Hono<Env> {
  return new Hono<Env>()
    .get("/", (c) => {
      const source = findSource(sources, c.req.param());
      const { limit, offset } = readQuery(c, offsetQuery);
      const ids = c.req.queries("document_ids");
      const all = [...source.documents.values()].filter(({ id }) => ids?.includes(id) ?? true);
      const documents = all.slice(offset, offset + limit).map((document) => documentJson(source, document));
      return c.json({ documents, total: all.length });
    })
    .get("/:id", (c) => {
      const source = findSource(sources, c.req.param());
      const document = source.documents.get(c.req.param("id"));
      if (!document) {
        const data_source_error = {
          code: "data_source_document_not_found",
          message: "No document has this id.",
        };
        throw new ApiError(400, "data_source_error", "The document could not be retrieved.", {
          data_source_error,
        });
      }
      return c.json({ document: documentJson(source, document, { withText: true }) });
    })
    .post("/:id", async (c) => {
      const source = findWritableSource(sources, c.req.param(), c.var.caller);
      const id = c.req.param("id");
      const body = await readBody(c, upsertBody);
      const text = body.section ? flatten(body.section) : body.text;
      if (!text) throw invalidRequest("Invalid request body: give either text or section.");
      const tags = body.tags ?? [];
      const title = body.title ?? tags.find((tag) => tag.startsWith("title:"))?.slice("title:".length) ?? id;
      const timestamp = body.timestamp ?? Date.now();
      const document = createDocument({
        id,
        title,
        text,
        tags,
        timestamp,
        url: body.source_url ?? undefined,
      });
      // Dust adds the title as a tag only to a list of tags that it was given.
      if (!body.tags) document.tags = [];
      source.documents.set(id, document);
      if (body.async) return c.json({ document: { document_id: id } });
      const detail = body.light_document_output ? {} : { chunks: document.passages, withText: true };
      return c.json({ document: documentJson(source, document, detail), data_source: sourceJson(source) });
    })
    .delete("/:id", (c) => {
      const id = c.req.param("id");
      findWritableSource(sources, c.req.param(), c.var.caller).documents.delete(id);
      return c.json({ document: { document_id: id } });
    });
}

function flatten({ prefix, content, sections }: z.infer<typeof section>): string {
  return (prefix ?? "") + (content ?? "") + sections.map(flatten).join("");
}
