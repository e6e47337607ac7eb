import { expect, it } from "vitest";
import { namesOf } from "../support/service.ts";
import { type Intercept, rawEntry, serviceFor } from "../support/wire.ts";

const tools = '[{"name":"mirror"}]';
const rpcError = (id: unknown, code: number, message: string) =>
  JSON.stringify({ jsonrpc: "2.0", id, error: { code, message } });

/** A server that, once restarted, refuses everything but `ping` until the next `initialize`. */
async function restarting(transport: "JSON" | "SSE", refuse: (id: unknown) => [number, string]) {
  const seen = { isLost: false, runs: 0, sessions: 0 };
  const intercept: Intercept = ({ id, method }) => {
    if (method === "initialize") Object.assign(seen, { isLost: false, sessions: seen.sessions + 1 });
    if (seen.isLost && method !== "ping" && method !== "server/discover") return refuse(id);
    if (method === "tools/call") seen.runs++;
    return undefined;
  };
  return { seen, ...(await serviceFor(await rawEntry(transport, { tools }, intercept))) };
}

it.each<[string, "JSON" | "SSE", (id: unknown) => [number, string]]>([
  ["401", "JSON", () => [401, "Unauthorized: Session not found"]],
  ["403", "JSON", () => [403, ""]],
  ["400 in other words", "JSON", () => [400, "No transport found"]],
  ["410", "JSON", () => [410, "Gone"]],
  ["422", "JSON", () => [422, "Unexpected message"]],
  ["500", "JSON", () => [500, "Error: Could not find session"]],
  ["an error under 200", "JSON", (id) => [200, rpcError(id, -32_001, "Session expired")]],
  [
    "an error that names no session",
    "JSON",
    (id) => [200, rpcError(id, -32_602, "Invalid request parameters")],
  ],
  ["an error whose id is null", "JSON", () => [200, rpcError(null, -32_000, "Session not found")]],
  ["an error with no id", "JSON", () => [200, rpcError(undefined, -32_000, "Session not found")]],
  ["a bare error under 200", "JSON", () => [200, '{"error":"session expired"}']],
  ["404 over SSE", "SSE", () => [404, "Could not find session"]],
])("renews a session whose loss is told by %s, and runs each call once", async (_name, transport, refuse) => {
  const { call, seen, state } = await restarting(transport, refuse);
  seen.isLost = true;
  const results = await Promise.all(["a", "b"].map((text) => call("mirror", { text })));
  expect(results).toEqual([expect.stringContaining('"a"'), expect.stringContaining('"b"')]);
  expect(seen).toMatchObject({ runs: 2, sessions: 2 });
  expect(state()?.status).toBe("connected");
});

it("renews the session, but does not repeat a call that may have run", async () => {
  const { call, seen } = await restarting("JSON", () => [500, "Internal error"]);
  seen.isLost = true;
  await expect(call("mirror")).rejects.toMatchObject({ code: "server_error", mayHaveRun: true });
  await call("mirror");
  expect(seen).toMatchObject({ runs: 1, sessions: 2 });
});

it.each([429, 503])("keeps the session through a spell of %i", async (status) => {
  const { call, seen } = await restarting("JSON", () => [status, "Try later"]);
  seen.isLost = true;
  await expect(call("mirror")).rejects.toThrow("Try later");
  seen.isLost = false;
  await call("mirror");
  expect(seen).toMatchObject({ runs: 1, sessions: 1 });
});

it.each<[string, (id: unknown) => [number, string]]>([
  ["403", () => [403, "Not in this session"]],
  ["an error", (id) => [200, rpcError(id, -32_603, "The browser session has expired")]],
])("keeps the session when only one tool answers with %s", async (_name, refuse) => {
  const methods: unknown[] = [];
  const { call } = await serviceFor(
    await rawEntry("JSON", {}, ({ id, method }) => {
      methods.push(method);
      return method === "tools/call" ? refuse(id) : undefined;
    }),
  );
  await expect(call("mirror")).rejects.toMatchObject({ code: "server_error" });
  expect(methods.filter((method) => method === "initialize" || method === "tools/call")).toHaveLength(2);
});

it("blames the key, and leaves `connected`, once a new session is refused too", async () => {
  let isRevoked = false;
  const { call, state } = await serviceFor(
    await rawEntry("JSON", {}, () => (isRevoked ? [401, "Bad key"] : undefined)),
  );
  isRevoked = true;
  await expect(call("mirror")).rejects.toMatchObject({
    message: expect.stringContaining("Check the key"),
    mayHaveRun: false,
  });
  expect(state()?.status).not.toBe("connected");
});

it.each([401, 403])("gets past a gateway that answers %i to server/discover alone", async (status) => {
  const { state } = await serviceFor(
    await rawEntry("JSON", { tools }, ({ method }) =>
      method === "server/discover" ? [status, ""] : undefined,
    ),
  );
  expect(state()).toMatchObject({ status: "connected", tools: [{ name: "mirror" }] });
});

it.each([
  [{}],
  [[]],
  [null],
  [{ tools: [] }],
  [{ tools: true, logging: null }],
  [{ tools: { listChanged: null } }],
])("finds the tools of a server whose capabilities are %j", async (capabilities) => {
  const { state } = await serviceFor(await rawEntry("JSON", { capabilities, tools }));
  expect(namesOf(state()?.tools)).toEqual(["mirror"]);
});

it("connects to a server that has no tools and refuses to list them", async () => {
  const { state } = await serviceFor(
    await rawEntry("JSON", { capabilities: {} }, ({ method }) =>
      method === "tools/list" ? [500, ""] : undefined,
    ),
  );
  expect(state()).toMatchObject({ status: "connected", tools: [], warnings: [] });
});
