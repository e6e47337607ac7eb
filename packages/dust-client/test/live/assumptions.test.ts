import { assert, describe, expect, onTestFinished, type TestContext, test } from "vitest";
import { failureOf } from "../support/workspace.ts";
import { agent, connect, isLive, raw } from "./service.ts";

// Each test is named for a behaviour that was read or inferred from Dust's source, so a failure names what differs.

/** What the workspace must provide for a check. Without it the check is skipped, and says what to set. */
function given({ skip }: TestContext, variable: string, meaning: string) {
  return process.env[variable] || skip(`set ${variable} to ${meaning}`);
}

function message(configurationId: string, context = {}) {
  return {
    content: "Hello",
    mentions: [{ configurationId }],
    context: { username: "api", timezone: "UTC", ...context },
  };
}

async function anyHit({ skip }: TestContext) {
  const hit =
    (await connect().knowledge.search("team", { limit: 1 })).hits[0] ?? skip("the key sees no document");
  const search = async (query: Record<string, unknown>) => {
    const parameters = new URLSearchParams(
      Object.entries(query).map(([name, value]): [string, string] => [name, `${value}`]),
    );
    const { json } = await raw(
      `spaces/${hit.source.spaceId}/data_source_views/${hit.source.id}/search?${parameters}`,
    );
    return json.documents as { document_id: string; chunks: unknown[] }[];
  };
  return { hit, search };
}

/** A new table in the folder that may be written to, which is deleted after the test. */
async function scratchTable(context: TestContext) {
  const folder = given(context, "DUST_LIVE_FOLDER", "a folder that may be written to");
  const { knowledge } = connect();
  const source = (await knowledge.sources()).sources.find(({ name, id }) => [name, id].includes(folder));
  assert(source, `a source called ${folder}`);
  const { id, name } = await knowledge.tables.upsert(source, {
    name: `check_${Date.now()}`,
    description: "A live check",
  });
  const route = `spaces/${source.spaceId}/data_sources/${source.dataSourceId}/tables`;
  onTestFinished(async () => void (await raw(`${route}/${id}`, undefined, { method: "DELETE" })));
  return { source, id, name, route, rows: () => Array.fromAsync(knowledge.tables.rows(source, id)) };
}

describe.runIf(isLive)("Dust behaves as the client assumes", { timeout: 600_000 }, () => {
  describe("at no cost", () => {
    test("an unknown agent id starts no run, and the author's name comes back as it was sent", async () => {
      const { json } = await raw("assistant/conversations", {
        message: message("noSuchAgent", { username: "A name [~1]" }),
      });
      const { messages } = await connect().conversations.get(json.conversation.sId);
      expect(messages).toMatchObject([{ role: "user", username: "A name [~1]" }]);
    });

    test("the refusal of a time zone says `timezone`", async () => {
      const { status, json } = await raw("assistant/conversations", {
        message: message("noSuchAgent", { timezone: "Etc/Unknown" }),
      });
      expect([status, json.error?.message]).toEqual([400, expect.stringMatching(/timezone/i)]);
    });

    test("a conversation's files can be asked for by a path that holds its id, and no other's can", async () => {
      const { id } = await connect().conversations.create();
      const statusOf = async (scope: string) =>
        (await raw(`assistant/conversations/${id}/files/${scope}/none.txt`)).status;
      expect([await statusOf(`conversation-${id}`), await statusOf("conversation-other")]).toEqual([
        404, 403,
      ]);
    });

    test.for([
      ["a.svg", "image/svg+xml", '<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>'],
      ["a.bin", "application/octet-stream", "bytes"],
    ] as const)(
      "%s can be uploaded as %s, and its deletion answers 204",
      async ([name, contentType, data]) => {
        const { files } = connect();
        await expect(
          files.delete((await files.upload({ name, contentType, data })).fileId),
        ).resolves.toBeUndefined();
      },
    );

    test("the list of spaces leaves out the system space", async () => {
      expect((await raw("spaces")).json.spaces).not.toContainEqual(
        expect.objectContaining({ kind: "system" }),
      );
    });

    test("a connection is named managed-<provider>", async ({ skip }) => {
      const { sources } = await connect().knowledge.sources();
      const { spaceId, id, provider } =
        sources.find((source) => source.provider && source.provider !== "webcrawler") ??
        skip("the key sees no connection");
      const { dataSourceViews } = (await raw(`spaces/${spaceId}/data_source_views`)).json;
      expect(dataSourceViews.find(({ sId }: { sId: string }) => sId === id).dataSource.name).toContain(
        `managed-${provider}`,
      );
    });

    test("a website's documents can be listed", async ({ skip }) => {
      const { knowledge } = connect();
      const site =
        (await knowledge.sources()).sources.find(({ provider }) => provider === "webcrawler") ??
        skip("the key sees no website");
      await expect(knowledge.documents.list(site).next()).resolves.toBeDefined();
    });

    test("top_k counts passages, and an empty query gives documents", async (context) => {
      const { search } = await anyHit(context);
      expect(
        (await search({ query: "team", top_k: 5 })).flatMap(({ chunks }) => chunks).length,
      ).toBeLessThanOrEqual(5);
      expect(await search({ query: "", top_k: 1 })).toHaveLength(1);
    });

    test("a document is among its own parents, and time filters are in milliseconds", async (context) => {
      const { hit, search } = await anyHit(context);
      const at = hit.updatedAt ?? 0;
      const narrowed = await search({
        query: "team",
        top_k: 64,
        parents_in: hit.id,
        timestamp_gt: at - 1,
        timestamp_lt: at + 1,
      });
      expect(narrowed.map(({ document_id }) => document_id)).toContain(hit.id);
    });

    test("a table with no rows can be read, and an unknown table or a taken name is a 500", async (context) => {
      const { rows, route, name } = await scratchTable(context);
      expect(await rows()).toEqual([]);
      expect((await raw(`${route}/noSuchTable/rows`)).status).toBe(500);
      expect((await raw(route, { name, title: name, description: "" })).status).toBe(500);
    });

    test("rows are queued and retyped, and a date keeps its text", async (context) => {
      const { source, id, rows } = await scratchTable(context);
      const { tables } = connect().knowledge;
      const values = { code: "007", day: "2026-03-01", at: new Date(0) };
      await tables.upsertRows(source, id, [{ id: "first", values }], { truncate: true });
      await tables.upsertRows(source, id, [{ id: "second", values }]);
      expect(await rows()).toEqual([{ id: "first", values: { ...values, code: 7 } }]);
      await expect.poll(rows, { timeout: 300_000, interval: 3_000 }).toHaveLength(2);
    });

    test("a key writes only in its own spaces, whatever its role", async (context) => {
      const folder = given(
        context,
        "DUST_LIVE_CLOSED_FOLDER",
        "a folder in a Space that was not added to the key",
      );
      const error = await failureOf(
        connect().knowledge.documents.delete(folder, "dustbridge-no-such-document"),
      );
      expect(error).toMatchObject({ status: 403, type: "data_source_auth_error" });
    });

    test("a spending cap on a follow-up is told from a passing limit", async (context) => {
      const capped = connect(given(context, "DUST_LIVE_CAPPED_KEY", "a key that has reached its cap"));
      const { id: conversationId } = await capped.conversations.create();
      expect((await failureOf(capped.ask({ agent, query: "Hello", conversationId }))).code).toBe(
        "spending_limit",
      );
    });
  });

  describe("for the price of one run each", () => {
    test("an agent cannot pause to ask a question under the origin api", async () => {
      const query = "Use your tool for asking the user a question, to ask whether I prefer tea or coffee.";
      expect((await connect().ask({ agent, query })).status).toBe("succeeded");
    });

    test("a key can give feedback in a member's name", async (context) => {
      const email = given(context, "DUST_LIVE_MEMBER_EMAIL", "the address of a member");
      const answer = await connect().ask({ agent, query: "Say hello." });
      await expect(connect().runs.feedback(answer, { thumb: "up", email })).resolves.toBeUndefined();
    });

    test("the message of the agent that takes over exists when the first one ends", async (context) => {
      const router = given(context, "DUST_LIVE_HANDOVER_AGENT", "an agent that always hands over");
      const answer = await connect().ask({ agent: router, query: "Say hello." });
      expect(answer).toMatchObject({ status: "succeeded", handovers: [{}] });
      const { messages } = await connect().conversations.get(answer.conversationId);
      expect(messages.filter(({ role }) => role === "user")).toHaveLength(1);
    });

    test("a generated file is stored with a path that downloads, and tools' own output is not listed", async (context) => {
      const writer = given(context, "DUST_LIVE_FILE_AGENT", "an agent that can create files");
      const dust = connect();
      const answer = await dust.ask({
        agent: writer,
        query: "Create the file word.txt, holding the word marmalade.",
      });
      const { files } = await dust.runs.get(answer);
      expect(files).toMatchObject([
        { name: "word.txt", path: `conversation-${answer.conversationId}/word.txt` },
      ]);
      expect(await (await dust.files.download(files[0] ?? "")).text()).toMatch(/marmalade/i);
    });

    test("a file stays in the folder of its first conversation", async (context) => {
      const writer = given(context, "DUST_LIVE_FILE_AGENT", "an agent that can create files");
      const dust = connect();
      const { id: conversationId } = await dust.conversations.create();
      const file = await dust.files.upload(
        { name: "word.txt", data: "The word is marmalade." },
        { conversationId },
      );
      const query =
        "List this conversation's files, and read word.txt with your file tools. What is the word?";
      expect((await dust.ask({ agent: writer, query, attachments: [file] })).text).not.toMatch(/marmalade/i);
    });

    test("a personal tool fails for a key, and does not ask for a sign-in", async (context) => {
      const personal = given(
        context,
        "DUST_LIVE_PERSONAL_AGENT",
        "an agent that always uses a personal connection",
      );
      expect((await connect().ask({ agent: personal, query: "Use your tool." })).status).not.toBe(
        "needs_sign_in",
      );
    });

    test("a sub-agent's pause shows in the stored run", async (context) => {
      const parent = given(
        context,
        "DUST_LIVE_PARENT_AGENT",
        "an agent whose sub-agent always needs an approval",
      );
      const { runs } = connect();
      const paused = await runs.wait(await runs.start({ agent: parent, query: "Run your sub-agent." }));
      onTestFinished(() => runs.cancel(paused));
      expect((await runs.get(paused)).status).toMatch(/^needs_/);
    });

    describe("an app", () => {
      async function start(context: TestContext) {
        const meaning = "<app id>:<specification hash> of a harmless app";
        const [id, specificationHash = ""] = given(context, "DUST_LIVE_APP", meaning).split(":");
        const app = (await connect().apps.list()).find(({ appId }) => appId === id);
        assert(app, `an app with the id ${id}`);
        return { ...app, specificationHash, inputs: [{ text: "a" }] };
      }

      test("goes on when its stream is closed, and can then be polled", async (context) => {
        const { apps } = connect();
        expect((await apps.wait(await apps.start(await start(context)))).status).toBe("succeeded");
      });

      test("gives no reply to a start that neither streams nor blocks", async (context) => {
        const { spaceId, appId, specificationHash, inputs } = await start(context);
        const body = { specification_hash: specificationHash, config: {}, inputs };
        const reply = raw(`spaces/${spaceId}/apps/${appId}/runs`, body, {
          signal: AbortSignal.timeout(15_000),
        });
        await expect(reply).rejects.toMatchObject({ name: "TimeoutError" });
      });
    });
  });
});
