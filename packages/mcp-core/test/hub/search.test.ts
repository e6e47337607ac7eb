import * as fc from "fast-check";
import { expect, it } from "vitest";
import { CatalogueSearch, type ServerSnapshot } from "../../src/hub/index.ts";

const seeded = { seed: 20_270_102, numRuns: 100 };
const words = fc
  .array(fc.constantFrom("mail", "send", "file", "read", "天气"), { maxLength: 6 })
  .map((list) => list.join(" "));

function server(key: string, descriptions: string[]): ServerSnapshot {
  const tools = descriptions.map((description, at) => ({
    name: `tool${at}`,
    description,
    inputSchema: { type: "object" as const },
  }));
  return {
    key,
    title: key,
    status: "connected",
    tools,
    resources: [],
    resourceTemplates: [],
    prompts: [],
    warnings: [],
  };
}

async function indexed(...steps: ServerSnapshot[][]) {
  const search = new CatalogueSearch();
  for (const servers of steps) {
    search.update(servers);
    await new Promise(setImmediate);
  }
  await search.settled();
  return search.tools;
}

it("ranks the same after any history of changes as it does afresh", async () => {
  const servers = fc
    .dictionary(fc.constantFrom("x", "y", "z"), fc.array(words))
    .map((lists) => Object.entries(lists).map(([key, descriptions]) => server(key, descriptions)));
  await fc.assert(
    fc.asyncProperty(fc.array(servers), servers, words, async (history, last, query) => {
      const [changed, fresh] = [await indexed(...history, last), await indexed(last.toReversed())];
      expect(changed.search([query])).toEqual(fresh.search([query]));
    }),
    seeded,
  );
});

it("gives, under a limit, the start of the full ranking", async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.array(words, { minLength: 30 }),
      words,
      fc.nat(12),
      async (descriptions, query, limit) => {
        const index = await indexed([server("x", descriptions)]);
        expect(index.search([query], { limit })).toEqual(
          index.search([query], { limit: Infinity }).slice(0, limit),
        );
      },
    ),
    seeded,
  );
});

it("gives way to other work while it indexes, and honours a removal made meanwhile", async () => {
  const search = new CatalogueSearch();
  search.update([server("x", Array(50_000).fill("send mail"))]);
  await new Promise(setImmediate);
  expect(search.tools.search(["mail"])).toEqual([]);
  search.update([]);
  await search.settled();
  expect(search.tools.search(["mail"])).toEqual([]);
});

it("indexes only the start of a server's title", async () => {
  const search = new CatalogueSearch();
  search.update([{ ...server("s", ["send"]), title: `mail ${"x ".repeat(200)}weather` }]);
  await search.settled();
  expect(["mail", "weather"].map((query) => search.tools.search([query]).length)).toEqual([1, 0]);
});

it("weighs the texts of one query", async () => {
  const index = await indexed([server("x", ["weather", "parcel"])]);
  const after = (text: string) =>
    index
      .search([
        [
          { text, weight: 1 },
          { text: "weather in Paris", weight: 0.3 },
        ],
      ])
      .map((tool) => tool.description);
  expect(after("and for Berlin?")).toEqual(["weather"]);
  expect(after("now the parcel")).toEqual(["parcel", "weather"]);
});
