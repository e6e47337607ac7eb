import assert from "node:assert/strict";
import type { Client } from "@modelcontextprotocol/client";
import { callTool } from "../support/mcp-client.ts";
import { prose } from "../support/prose.ts";
import { timed } from "../support/sampling.ts";
import type { GrowthCase, Scale } from "./growth.ts";
import { readPages, timeTool } from "./tool-calls.ts";
import { LIBRARY, rowsOf, USUAL } from "./workspace.ts";

const DRAFT = { source: LIBRARY, document_id: "draft" };
const USUAL_APP_INPUTS = 50;

function saving(scale: Scale): [string, Record<string, unknown>] {
  return ["upsert_document", { ...DRAFT, text: prose(USUAL.textChars * scale) }];
}

export const KNOWLEDGE_CASES: GrowthCase<{ client: Client }>[] = [
  {
    work: "`search_knowledge`, 200 sources",
    time: ({ client }) =>
      timeTool<{ hits: { title: string }[] }>(
        client,
        ["search_knowledge", { query: "squad17" }],
        ({ hits }) => assert.equal(hits[0]?.title, "Rota 17"),
      ),
  },
  {
    work: "`list_sources`, every page of 200 sources",
    async time({ client }, scale) {
      const { ms, value } = await readPages(client, ["list_sources", {}], "sources");
      assert.equal(value.flat().length, USUAL.sources * scale + 1);
      return ms;
    },
  },
  {
    work: "`list_sources`, every page of 1,000 documents",
    async time({ client }, scale) {
      const { ms, value } = await readPages<{ id: string }[]>(
        client,
        ["list_sources", { source: LIBRARY }],
        "contents",
      );
      assert.equal(value.flat().filter(({ id }) => id.startsWith("note-")).length, USUAL.documents * scale);
      return ms;
    },
  },
  {
    work: "`read_document`, every page of 5 MB",
    async time({ client }, scale) {
      const document = { source: LIBRARY, document_id: "manual" };
      const { ms, value } = await readPages<string>(client, ["read_document", document], "text");
      assert(value.join("") === prose(USUAL.textChars * scale));
      return ms;
    },
  },
  {
    work: "`dust://documents/…`, 5 MB",
    async time({ client }) {
      const { ms, value } = await timed(() =>
        client.readResource({ uri: `dust://documents/${LIBRARY}/manual` }),
      );
      assert(JSON.stringify(value).includes(prose(60).slice(0, -1)));
      return ms;
    },
  },
  {
    work: "`read_table`, every page of 10,000 rows",
    async time({ client }, scale) {
      const table = { source: LIBRARY, table_id: "hours", limit: 500 };
      const { ms, value } = await readPages(client, ["read_table", table], "rows");
      assert.equal(value.flat().length, USUAL.rows * scale);
      return ms;
    },
  },
  {
    work: "`upsert_rows`, 10,000 rows",
    time({ client }, scale) {
      const rows = rowsOf(USUAL.rows * scale).map((values, n) => ({ id: `new-${n}`, values }));
      return timeTool<{ saved: number }>(
        client,
        ["upsert_rows", { source: LIBRARY, table_id: "hours", rows }],
        ({ saved }) => assert.equal(saved, rows.length),
      );
    },
  },
  {
    work: "`upsert_document`, 5 MB",
    async time({ client }, scale) {
      const call = saving(scale);
      const { ms } = await timed(() => callTool(client, ...call));
      const { text } = await callTool<{ text: string }>(client, "read_document", {
        ...DRAFT,
        offset: USUAL.textChars * scale - 100,
      });
      assert.equal(text, String(call[1].text).slice(-100));
      return ms;
    },
  },
  {
    work: "`delete_document`, 5 MB",
    async time({ client }, scale) {
      await callTool(client, ...saving(scale));
      const { ms } = await timed(() => callTool(client, "delete_document", DRAFT));
      await assert.rejects(callTool(client, "read_document", DRAFT));
      return ms;
    },
  },
  {
    work: "`run_app`, 500 inputs",
    time({ client }, scale) {
      const inputs = Array.from({ length: USUAL_APP_INPUTS * scale }, () => ({
        text: "four words to count",
      }));
      const call = { app: "word-count", specification_hash: "latest", inputs };
      return timeTool<{ results: string }>(client, ["run_app", call], ({ results }) =>
        assert.equal(results.match(/"words": ?4/g)?.length, inputs.length),
      );
    },
  },
];
