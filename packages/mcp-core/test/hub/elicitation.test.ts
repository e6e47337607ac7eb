import { describe, expect, it, vi } from "vitest";
import type { CallOptions, ElicitResult, ServerConfig } from "../../src/hub/index.ts";
import { listen, modernEndpoint, sessionEndpoint } from "./support/http-servers.ts";
import { eventually, fixture, readyHub, textOf } from "./support/hub.ts";

type OnElicit = NonNullable<CallOptions["onElicit"]>;

const accepting = () => vi.fn<OnElicit>(async () => ({ action: "accept", content: {} }));

it.each<[string, () => Promise<ServerConfig>]>([
  ["2026-07-28 on stdio", async () => fixture("sdk-server").config],
  ["2026-07-28 on HTTP", async () => ({ url: (await listen(modernEndpoint().fetch)).url })],
  ["2025-11-25 on HTTP", async () => ({ url: (await listen(sessionEndpoint().fetch)).url })],
])("gives each of several callers their own question, in %s", async (_name, configure) => {
  const { hub } = await readyHub(await configure());
  const rooms = ["sales", "legal", "support", "design"];
  const allAsked = Promise.withResolvers<void>();
  let asked = 0;
  const results = rooms.map((room) => {
    const onElicit: OnElicit = async ({ message }) => {
      if (++asked === rooms.length) allAsked.resolve();
      await allAsked.promise;
      return { action: "accept", content: { name: `${room} answered ${message}` } };
    };
    return hub.callTool("s", "ask", { text: room }, { onElicit });
  });
  expect((await Promise.all(results)).map(textOf)).toEqual(
    rooms.map((room) => expect.stringContaining(`${room} answered ${room}`)),
  );
});

describe("an older stdio server, whose questions name no call", () => {
  it("asks the only caller, and gets the defaults of fields left empty", async () => {
    const { hub } = await readyHub(fixture("faulty-server").config);
    const result = await hub.callTool("s", "ask", { text: "Size?" }, { onElicit: accepting() });
    expect(JSON.parse(textOf(result))).toEqual({ action: "accept", content: { size: 7 } });
  });

  it("asks nobody while it stays unclear", async () => {
    const { hub } = await readyHub(fixture("faulty-server").config);
    const onElicit = accepting();
    hub.callTool("s", "hang", {}, { onElicit }).catch(() => {});
    expect(textOf(await hub.callTool("s", "ask", { text: "Whose?" }, { onElicit }))).toContain(
      "several calls",
    );
    expect(onElicit).not.toHaveBeenCalled();
  });

  it("does not hand a cancelled call's late question to the next caller", async () => {
    const server = fixture("faulty-server");
    const { hub } = await readyHub(server.config);
    const controller = new AbortController();
    const first = hub.callTool("s", "ask", { text: "Private", ms: 1_000 }, { signal: controller.signal });
    await hub.callTool("s", "echo");
    controller.abort();
    await first.catch(() => {});
    const onElicit = accepting();
    await hub.callTool("s", "work", { ms: 1_500 }, { onElicit });
    await eventually(() => expect(server.noted("reply")).toEqual(['{"action":"cancel"}']));
    expect(onElicit).not.toHaveBeenCalled();
  });
});

describe.each(["faulty-server", "sdk-server"] as const)("a question from %s", (script) => {
  it("is cancelled when the caller takes none", async () => {
    const { hub } = await readyHub(fixture(script).config);
    expect(textOf(await hub.callTool("s", "ask", { text: "?" }))).toContain("cancel");
  });

  it("is withdrawn when the hub stops", async () => {
    const { hub } = await readyHub(fixture(script).config);
    const onElicit = vi.fn<OnElicit>(() => new Promise<ElicitResult>(() => {}));
    const outcome = hub.callTool("s", "ask", { text: "?" }, { onElicit }).catch((error: unknown) => error);
    await eventually(() => expect(onElicit).toHaveBeenCalled());
    await hub.stop();
    expect(await outcome).toMatchObject({ code: "unavailable", mayHaveRun: true });
    expect(onElicit.mock.calls[0]?.[1].signal.aborted).toBe(true);
  });
});
