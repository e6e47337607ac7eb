import * as fc from "fast-check";
import { expect, test } from "vitest";
import { fitPage } from "../../src/results/pages.ts";
import { toolResult } from "../../src/results/result.ts";
import { allPages, citing, idsOf, openHost, scene } from "./scene.ts";

/** Each of these takes more room in JSON than in a string. */
const AWKWARD = 'a "quoted" \\ line \u0001 with 🙂 日本語\n';

test("pages of any text stay within the limit, split no character and join to the whole", async () => {
  const unit = fc.string({
    unit: fc.oneof(fc.constantFrom('"', "\u0000", "🙂"), fc.string({ unit: "binary", maxLength: 1 })),
    minLength: 1,
  });
  const property = fc.property(
    unit,
    fc.nat(2_000),
    fc.integer({ min: 1_000, max: 10_000 }),
    (piece, times, size) => {
      const text = piece.repeat(times);
      let joined = "";
      for (let offset: number | undefined = 0; offset !== undefined; ) {
        const result = fitPage(text, offset, size, (page) => toolResult(page.text, { ...page }));
        const page = result.structuredContent as { text: string; nextOffset?: number };
        expect(Buffer.byteLength(JSON.stringify(page))).toBeLessThanOrEqual(size);
        expect(page.text.isWellFormed()).toBe(true);
        joined += page.text;
        offset = page.nextOffset;
      }
      return joined === text;
    },
  );
  await fc.assert(property, { seed: 4, numRuns: 60 });
});

test("a page of short lines ends with a whole one, and has no more than any host takes", () => {
  const rows = "12,345\n".repeat(9_000);
  const pageOf = (size: number) =>
    fitPage(rows, 0, size, (page) => toolResult(page.text, { ...page })).structuredContent;
  expect(pageOf(10_000)).toMatchObject({ text: expect.stringMatching(/^(12,345\n){1200,}$/) });
  expect(pageOf(48_000)).toMatchObject({ text: "12,345\n".repeat(1_999) });
});

test("a long answer is paged, and any process gives the same pages", async () => {
  const long = `${AWKWARD.repeat(1_000)}The end.`;
  const { call, dust } = await scene({ script: (turn) => turn.say(long, { chunkSize: 5_000 }) });
  const { data, text } = await call("ask_agent", { query: "Go" });
  expect(text).toContain(`call get_answer with offset ${data.next_offset}`);

  const pages = await allPages((await openHost(dust, { way: "v1 HTTP" })).call, "get_answer", idsOf(data));
  expect(pages[0]).toEqual(data);
  expect(pages.map(({ answer }) => answer).join("")).toBe(long);
  expect((await call("get_answer", { ...idsOf(data), offset: long.length + 1 })).text).toContain(
    "past the end",
  );

  const transcript = await allPages(call, "get_conversation", { conversation_id: data.conversation_id });
  expect(transcript.map((page) => page.transcript).join("")).toContain(long);
});

test("a long text is fetched once for all its pages, and afresh for each first page", async () => {
  const long = `${AWKWARD.repeat(1_000)}The end.`;
  const { call, dust } = await scene({
    script: (turn) => turn.say(long, { chunkSize: 5_000 }),
    sources: [{ name: "Library", documents: [{ id: "manual", title: "Manual", text: long }] }],
  });
  const { data } = await call("ask_agent", { query: "Go" });
  const reads = [
    ["get_answer", idsOf(data), data.conversation_id],
    ["get_conversation", { conversation_id: data.conversation_id }, data.conversation_id],
    ["read_document", { source: "Library", document_id: "manual" }, "manual"],
  ] as const;
  for (const [tool, args, id] of reads) {
    const before = dust.requests.length;
    await call(tool, args);
    expect((await allPages(call, tool, args)).length).toBeGreaterThan(3);
    expect(dust.requests.slice(before).filter(({ path }) => path.endsWith(`/${id}`))).toHaveLength(2);
  }
});

test.each(["1000", "40000"])("with MCP_PAGE_SIZE=%s, pages are full and nothing is lost", async (size) => {
  const long = "日本語の長い答えです。".repeat(Number(size) / 10);
  const sources = Array.from({ length: 12 }, (_, n) => ({
    title: `報告書 ${n}`,
    url: `https://example.com/${n}`,
  }));
  const { call } = await scene({
    env: { MCP_PAGE_SIZE: size },
    async script(turn) {
      if (turn.query === "Fail") return turn.fail(long);
      if (turn.query === "Ask") return turn.askApproval({ name: "post", inputs: { long } });
      await turn.say([long + (await citing(turn, sources)).join("")]);
    },
  });
  const { data } = await call("ask_agent", { query: "Go" });
  expect(Buffer.byteLength(JSON.stringify(data))).toBeGreaterThan(Number(size) - 100);
  const pages = await allPages(call, "get_answer", idsOf(data));
  expect(pages.map(({ answer }) => answer).join("")).toContain(long);
  for (const { url } of sources) expect(JSON.stringify(pages)).toContain(url);
  expect((await call("ask_agent", { query: "Fail" })).data.status).toBe("failed");
  expect((await call("ask_agent", { query: "Ask" })).data.notice).toContain("too long");
});

test("no source is lost when there are more than a result can hold", async () => {
  const sources = Array.from({ length: 900 }, (_, n) => ({
    title: `Report ${n}`,
    url: `https://example.com/${"r".repeat(80)}/${n}`,
  }));
  const { call } = await scene({
    script: async (turn) => turn.say([(await citing(turn, sources)).join(" ")]),
  });
  const { data } = await call("ask_agent", { query: "Go" });
  const pages = await allPages(call, "get_answer", idsOf(data));
  const whole = pages.map(({ answer }) => answer).join("");
  const second = await call("get_answer", { ...idsOf(data), offset: data.next_offset });
  const marks = Array.from(second.data.answer.matchAll(/\[(\d+)\]/g), ([, digits]) => Number(digits));
  expect(marks[0]).toBe(data.citations.length + 1);
  expect(second.data.citations).toEqual(marks.map((number) => ({ number, ...sources[number - 1] })));
  expect(second.text).toContain(`Sources:\n[${marks[0]}] Report ${data.citations.length} (`);
  expect(data.citations[0]).toEqual(sources[0]);
  expect(whole.match(/^\[\d+\] Report/gm)).toHaveLength(900);
});

test("a long draft with many large pending actions fits, and offers no offset", async () => {
  const { call } = await scene({
    async script(turn) {
      await turn.say(AWKWARD.repeat(5_000), { chunkSize: 5_000 });
      const inputs = { body: AWKWARD.repeat(100) };
      await Promise.all(Array.from({ length: 30 }, () => turn.askApproval({ name: "post", inputs })));
    },
  });
  const { data } = await call("ask_agent", { query: "Go" });
  expect(data.pending[0].inputs).toEqual({ body: AWKWARD.repeat(100) });
  expect(data).not.toHaveProperty("next_offset");
});

test("among 1,000 agents, a query finds the right one and offsets reach them all", async () => {
  const agents = Array.from({ length: 999 }, (_, n) => ({
    name: `Helper${n}`,
    description: `Helps the team with questions about area ${n}. ${"More words. ".repeat(100)}`,
    run: () => {},
  }));
  const payroll = { name: "PeopleOps", description: "Answers on payroll and every invoice", run: () => {} };
  const { call } = await scene({ agents: [...agents, payroll], args: ["--agents", "Helper77"] });

  const { data, text } = await call("list_agents");
  expect(data.agents[0].name).toBe("Helper77");
  expect(text).toContain("Pass `query`");
  for (const [query, name] of [
    ["who helps with questions about invoices?", "PeopleOps"],
    ["helper 5", "Helper5"],
    ["payr", "PeopleOps"],
  ]) {
    expect((await call("list_agents", { query })).data.agents[0].name).toBe(name);
  }
  const all = (await allPages(call, "list_agents", {})).flatMap((page) => page.agents);
  expect([all.length, new Set(all.map(({ id }) => id)).size]).toEqual([1_000, 1_000]);
});

test("large documents, tables, folders, searches and mistakes all fit", async () => {
  const text = AWKWARD.repeat(6_000);
  const documents = Array.from({ length: 230 }, (_, n) => ({
    id: `d${n}`,
    title: `Note ${n}`,
    text: n ? AWKWARD.repeat(200) : text,
  }));
  const rows = Array.from({ length: 300 }, (_, n) => ({ n, note: AWKWARD.repeat(n === 150 ? 5_000 : 20) }));
  const sources = [{ name: "Big", documents, tables: [{ id: "log", name: "log", rows }] }];
  const { call, client } = await scene({ sources, args: ["--toolsets", "write"] });

  const pages = await allPages(call, "read_document", { source: "Big", document_id: "d0" });
  expect(pages.map((page) => page.text).join("")).toBe(text);
  const read = (await allPages(call, "read_table", { source: "Big", table_id: "log" })).flatMap(
    (page) => page.rows,
  );
  expect(read.map(({ values }) => values.n)).toEqual(rows.map(({ n }) => n).filter((n) => n !== 150));
  const row = { source: "Big", table_id: "log", offset: 150 };
  expect((await call("read_table", row)).data.notice).toContain("too large");
  let rowText = "";
  for (let row_offset = 0; row_offset !== undefined; ) {
    const { data } = await call("read_table", { ...row, row_offset });
    rowText += data.row_text;
    row_offset = data.next_row_offset;
  }
  expect(JSON.parse(rowText).values).toEqual(rows[150]);
  const listed = (await allPages(call, "list_sources", { source: "Big" })).flatMap((page) => page.contents);
  expect(listed.map(({ id }) => id).sort()).toEqual(["log", ...documents.map(({ id }) => id)].sort());
  const searched = await allPages(call, "search_knowledge", { query: "quoted line", limit: 50 });
  expect(new Set(searched.flatMap(({ hits }) => hits).map((hit) => hit.document_id)).size).toBeGreaterThan(
    30,
  );
  expect(
    (await call("upsert_rows", { source: "Big", table_id: "log", rows: Array(5_000).fill({}) })).isError,
  ).toBe(true);

  const resource = JSON.stringify(await client.readResource({ uri: "dust://documents/Big/d0" }));
  expect(resource.length).toBeLessThanOrEqual(15_000);
  expect(resource).toContain("read_document reads all of it");
});

test("a long Japanese title and link leave a small page to the text", async () => {
  const [title, text] = ["題".repeat(300), `zebra ${"本文".repeat(300)}`];
  const { call } = await scene({ env: { MCP_PAGE_SIZE: "1000", MCP_TOOLSETS: "write" } });
  const document = { source: "dts_systems", document_id: "long" };
  await call("upsert_document", { ...document, title, text, url: `https://example.com/${"a".repeat(900)}` });
  const pages = await allPages(call, "read_document", document);
  expect(pages.map((page) => page.text).join("")).toBe(text);
  expect((await call("search_knowledge", { query: "zebra", limit: 1 })).data.hits).toMatchObject([
    { document_id: "long" },
  ]);
  const listed = await allPages(call, "list_sources", { source: "dts_systems" });
  expect(listed.flatMap(({ contents }) => contents)).toContainEqual(expect.objectContaining({ id: "long" }));
});
