import { expect, test } from "vitest";
import { scene } from "./scene.ts";

test.each(["current stdio", "v1 HTTP"] as const)("%s: a search hit can be read in full", async (way) => {
  const { call, dust } = await scene({ way });
  const { data, text } = await call("search_knowledge", { query: "onboarding new engineers", limit: 2 });
  const [hit] = data.hits;
  expect(hit.source).toBe("Notion");
  expect(text).toContain(`[1] ${hit.title} (${hit.url})`);

  const document = await call("read_document", { source: hit.source_id, document_id: hit.document_id });
  expect(document.data.text).toContain(hit.excerpt.slice(0, 40));
  expect(dust.runs).toEqual([]);
});

test("a search names the sources that it could not read", async () => {
  const { call, dust } = await scene();
  dust.faults.add({
    kind: "api-error",
    status: 403,
    type: "data_source_auth_error",
    path: "dsv_handbook/search",
  });
  const { data, text } = await call("search_knowledge", { query: "incident" });
  expect(data.hits.length).toBeGreaterThan(0);
  expect(text).toMatch(/Incomplete.*\nNotion/);
  expect((await call("search_knowledge", { query: "x", sources: ["Runboks"] })).text).toContain(
    "Did you mean Runbooks?",
  );
});

test("sources lead to their tables and documents", async () => {
  const { call } = await scene();
  const { sources } = (await call("list_sources")).data;
  expect(sources.map(({ name, provider }) => `${name}: ${provider}`).sort()).toEqual([
    "Notion: notion",
    "Runbooks: folder",
    "Systems notes: folder",
  ]);
  expect((await call("list_sources", { source: "Runbooks" })).text).toContain(
    "Incidents (table_id: incidents)",
  );
  expect(
    (await call("read_table", { source: "Runbooks", table_id: "incidents", limit: 1 })).data,
  ).toMatchObject({
    columns: expect.arrayContaining([expect.objectContaining({ name: "minutes" })]),
    rows: [{ values: { service: "checkout", minutes: 47 } }],
    next_offset: 1,
  });
});

test("documents and rows can be written and deleted", async () => {
  const { call } = await scene({ args: ["--toolsets", "write"] });
  const where = { source: "Runbooks", document_id: "drills/2027 #1?" };
  await call("upsert_document", { ...where, title: "Fire drill", text: "Meet at the gate." });
  expect((await call("read_document", where)).data).toEqual({
    title: "Fire drill",
    text: "Meet at the gate.",
  });
  await call("delete_document", where);
  expect((await call("read_document", where)).isError).toBe(true);

  const table = { source: "Runbooks", table_id: "incidents" };
  const row = { id: "new", values: { service: "mail", minutes: 3, cause: null, reviewed: false } };
  expect((await call("upsert_rows", { ...table, rows: [row] })).data.saved).toBe(1);
  expect((await call("read_table", table)).data.rows).toContainEqual(row);
});

test("an app runs once, however long its results take", async () => {
  const { call, dust } = await scene({ args: ["--toolsets", "apps"], env: { MCP_TIMEOUT: "2" } });
  const start = { app: "Word Count", specification_hash: "abc", inputs: [{ text: "one two three" }] };
  const slow = dust.faults.add({ kind: "latency", ms: 600_000, method: "GET", path: "/runs/" });
  const { data } = await call("run_app", start);
  expect(data.status).toBe("running");
  slow.remove();
  const done = await call("run_app", { ...start, run_id: data.run_id });
  expect(JSON.parse(done.data.results)).toEqual([[{ value: { words: 3 } }]]);
  expect(dust.requests.filter(({ method }) => method === "POST")).toHaveLength(1);

  expect(await call("run_app", { ...start, inputs: [{}] })).toMatchObject({
    isError: true,
    data: { status: "failed" },
  });
  expect((await call("run_app", { app: "other" })).text).toContain("word-count (app_wordcount)");
});
