import { describe, expect, test } from "vitest";
import { failureOf, workspace } from "./support/workspace.ts";

describe("search", () => {
  test("merges every source by score, connections and other spaces included", async () => {
    const { dust } = await workspace();
    const { hits, failed } = await dust.knowledge.search("onboarding shift on-call bottleneck", {
      limit: 20,
    });
    expect(new Set(hits.map((hit) => hit.source.name))).toEqual(
      new Set(["Systems notes", "Handbook", "Runbooks"]),
    );
    expect(hits.map((hit) => hit.score)).toEqual(hits.map((hit) => hit.score).sort((a, b) => b - a));
    expect([failed, hits[0]?.text]).toEqual([[], undefined]);
  });

  test("keeps to the named sources, and gives whole texts on request", async () => {
    const { dust } = await workspace();
    const { hits } = await dust.knowledge.search("shift", {
      sources: ["handbook"],
      limit: 1,
      fullText: true,
    });
    expect(hits).toMatchObject([{ source: { provider: "notion" }, text: expect.stringContaining("shift") }]);
    expect((await failureOf(dust.knowledge.search("x", { sources: ["Runbok"] }))).message).toContain(
      "Runbooks?",
    );
  });

  test("names a source that failed, and throws when all did", async () => {
    const { dust, faults } = await workspace({ client: { maxRetries: 0 } });
    faults.add({ kind: "server-error", path: "dsv_handbook" });
    expect(await dust.knowledge.search("bottleneck")).toMatchObject({
      hits: [{ title: "Bottlenecks" }],
      failed: [{ name: "Handbook", message: expect.stringContaining("500") }],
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
  expect((await failureOf(readOnly.delete("Systems notes", document.id))).message).toContain("admin key");
  await documents.delete("Systems notes", document.id);
  expect(await failureOf(documents.get("Systems notes", document.id))).toMatchObject({
    code: "not_found",
    type: "data_source_error",
  });
});

test("a connection's documents can be read, though not listed or changed", async () => {
  const { documents } = (await workspace()).dust.knowledge;
  expect(await documents.get("Handbook", "time-off")).toMatchObject({
    title: "Holidays and time off",
    text: expect.stringMatching(/\S\n\n\S/),
  });
  expect((await failureOf(documents.get("Handbook", "unknown"))).code).toBe("not_found");
  expect((await failureOf(documents.list("Handbook").next())).message).toContain("connection to notion");
  expect((await failureOf(documents.delete("Handbook", "time-off"))).message).toContain(
    "connection to notion",
  );
});

test("tables and rows make a round trip", async () => {
  const { dust } = await workspace();
  const { tables } = dust.knowledge;
  const { id } = await tables.upsert("Runbooks", { name: "deploys", description: "Each deploy" });
  const rows = [1, 2, 3].map((n) => ({ id: `r${n}`, values: { n, at: new Date(n * 1000), note: null } }));
  await tables.upsertRows("Runbooks", id, rows);
  expect(await Array.fromAsync(tables.rows("Runbooks", id, { offset: 1, pageSize: 1 }))).toEqual(
    rows.slice(1),
  );
  expect((await tables.list("Runbooks")).map(({ name }) => name)).toEqual(["incidents", "deploys"]);
  expect((await tables.get("Runbooks", id)).columns.map(({ name }) => name)).toContain("at");
});
