import { describe, expect, test } from "vitest";
import type { SearchOptions } from "../src/index.ts";
import { failureOf, workspace } from "./support/workspace.ts";

const paragraphs = (text: string, count: number) => Array(count).fill(text).join("\n\n");

describe("search", () => {
  test("merges every source by score, connections and other spaces included", async () => {
    const { dust } = await workspace();
    const { hits, failed } = await dust.knowledge.search("onboarding shift on-call bottleneck", {
      limit: 20,
    });
    expect(new Set(hits.map((hit) => hit.source.name))).toEqual(
      new Set(["Systems notes", "Notion", "Runbooks"]),
    );
    expect(hits.map((hit) => hit.score)).toEqual(hits.map((hit) => hit.score).sort((a, b) => b - a));
    expect([failed, hits[0]?.text]).toEqual([[], undefined]);
  });

  test("keeps to the named sources, and gives whole texts on request", async () => {
    const { dust } = await workspace();
    const { hits } = await dust.knowledge.search("shift", {
      sources: ["notion"],
      limit: 1,
      fullText: true,
    });
    expect(hits).toMatchObject([{ source: { provider: "notion" }, text: expect.stringContaining("shift") }]);
    expect((await failureOf(dust.knowledge.search("x", { sources: ["Runbok"] }))).message).toContain(
      "Runbooks?",
    );
  });

  test("gives as many documents as were asked for, however long the best one is", async () => {
    const others = Array.from({ length: 9 }, (_, n) => ({ title: `Note ${n}`, text: "A zebra." }));
    const { dust } = await workspace({
      documents: [{ title: "Zebra", text: paragraphs("A zebra.", 500) }, ...others],
    });
    expect((await dust.knowledge.search("zebra", { limit: 8 })).hits).toHaveLength(8);
  });

  test("narrows by time and by tag", async () => {
    const documents = [1, 2, 3].map((n) => ({
      title: `${n}`,
      text: "zebra",
      timestamp: n * 1000,
      tags: [`t${n}`],
    }));
    const { knowledge } = (await workspace({ documents })).dust;
    const titles = async (options: SearchOptions) =>
      (await knowledge.search("zebra", options)).hits.map(({ title }) => title);
    expect(await titles({ after: new Date(2000) })).toEqual(["2", "3"]);
    expect(await titles({ before: new Date(2000) })).toEqual(["1"]);
    expect(await titles({ tags: ["t1", "t3"], after: new Date(1001) })).toEqual(["3"]);
    expect((await failureOf(titles({ after: new Date("soon") }))).code).toBe("invalid_request");
  });

  test.each([
    ["Google Drive", ["Google Drive"]],
    ["google_drive", ["Google Drive"]],
    ["managed-google_drive", ["Google Drive"]],
    ["notion", ["Notion", "Notion (eu)"]],
    ["managed-notion-eu", ["Notion (eu)"]],
  ])("knows the connection %s as %j", async (typed, names) => {
    const documents = [{ title: "Zebra", text: "zebra" }];
    const sources = [
      { name: "managed-google_drive", provider: "google_drive", documents },
      { name: "managed-notion", provider: "notion", documents },
      { name: "managed-notion-eu", provider: "notion", documents },
    ];
    const { hits } = await (await workspace({ sources })).dust.knowledge.search("zebra", {
      sources: [typed],
    });
    expect(hits.map(({ source }) => source.name).sort()).toEqual(names);
  });

  test("covers Pods, and passes over a warehouse unless it is named", async () => {
    const pod = {
      name: "Plans",
      space: "Launch",
      isPod: true,
      documents: [{ title: "Zebra", text: "zebra" }],
    };
    const { dust, sent } = await workspace({
      sources: [pod, { name: "managed-snowflake", provider: "snowflake" }],
    });
    expect(await dust.knowledge.search("zebra")).toMatchObject({ hits: [{ title: "Zebra" }], failed: [] });
    expect(sent("GET", "/search")).toHaveLength(1);
    expect((await dust.knowledge.search("zebra", { sources: ["Plans", "Snowflake"] })).failed).toMatchObject([
      { name: "Snowflake" },
    ]);
    expect((await failureOf(dust.knowledge.search("zebra", { sources: ["Snowflake"] }))).message).toContain(
      "Ask an agent",
    );
  });

  test("names a source that failed, and throws when all did", async () => {
    const { dust, faults } = await workspace({ client: { maxRetries: 0 } });
    faults.add({ kind: "server-error", path: "dsv_handbook" });
    expect(await dust.knowledge.search("bottleneck", { limit: 1 })).toMatchObject({
      hits: [{ title: "Bottlenecks" }],
      failed: [{ name: "Notion", message: expect.stringContaining("500") }],
    });
    faults.add({ kind: "server-error", path: "/search" });
    expect((await failureOf(dust.knowledge.search("bottleneck"))).code).toBe("unavailable");
  });

  test("names a space that failed, and asks it again next time", async () => {
    const { dust, faults } = await workspace({ client: { maxRetries: 0 } });
    faults.add({ kind: "server-error", path: /data_source_views$/, times: 1 });
    expect((await dust.knowledge.search("shift")).failed).toHaveLength(1);
    expect((await dust.knowledge.search("shift")).failed).toEqual([]);
  });

  test("throws when no space could be read, which is not the same as finding nothing", async () => {
    const { dust, faults } = await workspace({ client: { maxRetries: 0 } });
    faults.add({ kind: "server-error", path: /data_source_views$/ });
    expect(await failureOf(dust.knowledge.search("bottleneck"))).toMatchObject({
      code: "unavailable",
      message: expect.stringContaining("500"),
    });
  });

  test("a source in a space that failed is not called missing", async () => {
    const { dust, faults } = await workspace({ client: { maxRetries: 0 } });
    faults.add({ kind: "server-error", path: /data_source_views$/ });
    expect((await failureOf(dust.knowledge.documents.get("Runbooks", "on-call"))).code).toBe("unavailable");
  });
});

test("documents are written, paged, read and deleted", async () => {
  const { dust, connect, emulator } = await workspace();
  const { documents } = dust.knowledge;
  const document = {
    id: "a/b c?",
    title: "Odd id",
    text: "Kept whole",
    url: "https://example.com/odd",
    tags: ["new"],
  };
  await documents.upsert("Systems notes", document);
  expect(await documents.get("Systems notes", document.id)).toMatchObject(document);
  const listed = await Array.fromAsync(documents.list("Systems notes", { pageSize: 2 }));
  expect(new Set(listed.map(({ id }) => id)).size).toBe(6);

  const readOnly = connect({ apiKey: emulator.readOnlyKey }).knowledge.documents;
  const { message } = await failureOf(readOnly.delete("Systems notes", document.id));
  expect(message).toContain("create one with this Space");
  expect(message).not.toMatch(/admin/i);
  await readOnly.upsert("Runbooks", document);
  await documents.delete("Systems notes", document.id);
  expect(await failureOf(documents.get("Systems notes", document.id))).toMatchObject({
    code: "not_found",
    type: "data_source_error",
  });
});

test("a connection's documents can be read, though not listed or changed", async () => {
  const { documents } = (await workspace()).dust.knowledge;
  expect(await documents.get("Notion", "time-off")).toMatchObject({
    title: "Holidays and time off",
    text: expect.stringMatching(/\S\n\n\S/),
  });
  expect((await failureOf(documents.get("Notion", "unknown"))).code).toBe("not_found");
  expect((await failureOf(documents.list("Notion").next())).message).toContain("connection to notion");
  expect((await failureOf(documents.delete("Notion", "time-off"))).message).toContain("connection to notion");
});

/** The page `parent` ranks below every passage of the pages under it. */
function nestedPages(children: number, passagesEach: number) {
  const child = (n: number) => ({
    id: `c${n}`,
    title: "parent",
    text: paragraphs("parent", passagesEach),
    parentId: "parent",
  });
  const documents = [
    ...Array.from({ length: children }, (_, n) => child(n)),
    { id: "parent", title: "Index", text: "Short." },
  ];
  return workspace({ sources: [{ name: "managed-notion", provider: "notion", documents }] });
}

test.each([3, 40, 600])("a connection's page is read although %i pages lie under it", async (children) => {
  const { dust } = await nestedPages(children, 4);
  expect((await dust.knowledge.documents.get("Notion", "parent")).text).toBe("Short.");
});

test("a page that no search can single out is not called missing", async () => {
  const { dust } = await nestedPages(1_100, 1);
  expect((await failureOf(dust.knowledge.documents.get("Notion", "parent"))).message).toContain(
    "too many pages",
  );
});

test("a website can be listed and read, though not changed", async () => {
  const site = { name: "example.com", provider: "webcrawler", documents: [{ title: "Home", text: "Hello" }] };
  const { documents } = (await workspace({ sources: [site] })).dust.knowledge;
  expect(await Array.fromAsync(documents.list("example.com"))).toMatchObject([{ id: "home" }]);
  expect((await documents.get("example.com", "home")).text).toBe("Hello");
  expect((await failureOf(documents.delete("example.com", "home"))).message).toContain("is a website");
});

describe("tables", () => {
  test("and their rows make a round trip, with dates as they were written", async () => {
    const { tables } = (await workspace()).dust.knowledge;
    const { id } = await tables.upsert("Runbooks", { name: "deploys", description: "Each deploy" });
    const rows = [1, 2, 3].map((n) => ({
      id: `r${n}`,
      values: { n, at: new Date(n * 1000), day: `2026-03-0${n}`, note: null },
    }));
    await tables.upsertRows("Runbooks", id, rows, { truncate: true });
    expect(await Array.fromAsync(tables.rows("Runbooks", id, { offset: 1, pageSize: 1 }))).toEqual(
      rows.slice(1),
    );
    expect((await tables.list("Runbooks")).map(({ name }) => name)).toEqual(["incidents", "deploys"]);
    expect((await tables.get("Runbooks", id)).columns.map(({ name }) => name)).toContain("at");
  });

  test("that are unknown, or whose name is taken, are not taken for a passing fault", async () => {
    const { dust, emulator } = await workspace();
    const { tables } = dust.knowledge;
    expect((await failureOf(tables.upsertRows("Runbooks", "nope", []))).code).toBe("not_found");
    expect((await failureOf(tables.rows("Runbooks", "nope").next())).code).toBe("not_found");
    expect((await failureOf(tables.upsert("Runbooks", { name: "incidents", description: "" }))).code).toBe(
      "conflict",
    );
    expect(emulator.requests.filter(({ method }) => method === "POST")).toEqual([]);
  });
});
