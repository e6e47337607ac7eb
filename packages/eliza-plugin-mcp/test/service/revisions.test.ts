import { expect, it } from "vitest";
import { eventually, rawEntry, serviceFor } from "../support/wire.ts";

const NO_ELICIT = "elicitation via server-initiated requests is unavailable on 2026-07-28 connections.";
const tools = '[{"name":"book"},{"name":"look","annotations":{"readOnlyHint":true}},{"name":"guard"}]';

/** As in FastMCP 4: `book` and `look` work only in the older revision, and `guard` only in the newer. */
async function twoRevisions() {
  const seen: string[] = [];
  const entry = await rawEntry("JSON", { modern: true, tools }, ({ id, method, params }, { headers }) => {
    if (method !== "tools/call") return undefined;
    const isOlder = "mcp-session-id" in headers;
    const reply = (outcome: object): [number, string] => [
      200,
      JSON.stringify({ jsonrpc: "2.0", id, ...outcome }),
    ];
    seen.push(params.name);
    if (params.name === "guard" && isOlder) {
      const message = "Tool 'guard' returned an InputRequiredResult to request client input, but…";
      return reply({ error: { code: -32_602, message } });
    }
    const result = { resultType: "complete", isError: true, content: [{ type: "text", text: NO_ELICIT }] };
    return ["book", "look"].includes(params.name) && !isOlder ? reply({ result }) : undefined;
  });
  return { seen, ...(await serviceFor(entry)) };
}

it("changes to the revision that a tool needs, and leaves repeating a risky call to the caller", async () => {
  const { call, seen } = await twoRevisions();
  for (const tool of ["book", "guard"]) {
    expect(await call(tool)).toContain("call it again");
    expect(await call(tool)).toContain(`"name":"${tool}"`);
  }
  expect(await call("look")).toContain('"name":"look"');
  expect(seen).toEqual(["book", "book", "guard", "guard", "look", "look"]);
});

it("does not end another call for that", async () => {
  const { call, seen } = await twoRevisions();
  const waiting = call("wait");
  await eventually(() => expect(seen).toContain("wait"));
  expect(await call("book")).toBe(NO_ELICIT);
  await call("release");
  expect(await waiting).toBe("released");
});

it("passes the error on when the server has only one revision", async () => {
  const { call } = await serviceFor(await rawEntry("JSON"));
  const text = "Cannot send: no back-channel for server-initiated requests.";
  const result = JSON.stringify({ isError: true, content: [{ type: "text", text }] });
  expect(await call("reply", { result })).toBe(text);
});
