import * as fc from "fast-check";
import { expect, test } from "vitest";
import { fitPage } from "../../src/results/pages.ts";
import { toolResult } from "../../src/results/result.ts";
import { AWKWARD, allPages, citing, idsOf, openHost, scene } from "./scene.ts";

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
