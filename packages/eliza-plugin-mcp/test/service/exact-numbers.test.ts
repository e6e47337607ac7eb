import { parseExactJson } from "@dustbridge/mcp-core/json";
import { describe, expect, it } from "vitest";
import { answering, rawEntry, serviceFor, TRANSPORTS } from "../support/wire.ts";

const ID = "1234567890123456789";
const DATA = `{"id":${ID},"rows":[{"price":0.12345678901234567890123,"debt":-${ID}0000,"far":1e400}],"n":1.5}`;
const tools = `[{"name":"get","inputSchema":{"type":"object","$defs":{"id":{"type":"integer"}},"properties":{
  "id":{"type":"integer","minimum":0,"maximum":9223372036854775807},
  "ids":{"type":"array","items":{"anyOf":[{"$ref":"#/$defs/id"},{"type":"null"}]}},
  "team":{"enum":[${ID}]},
  "key":{"type":["integer","string"]},
  "name":{"type":"string"}}}}]`.replaceAll("\n", "");

describe.each([
  ...TRANSPORTS.map((transport) => [transport, false] as const),
  ["stdio", true] as const,
  ["JSON", true] as const,
])("numbers over %s (2026-07-28: %s)", (transport, modern) => {
  it("keep their digits both ways", async () => {
    const { service, call } = await serviceFor(await rawEntry(transport, { modern, tools }));
    const result = `{"content":[{"type":"rows","id":${ID}}],"structuredContent":${DATA}}`;
    const { content, structuredContent } = await service.callTool("s", "reply", { result });
    expect(JSON.stringify(structuredContent)).toBe(DATA);
    expect(content).toEqual([{ type: "text", text: `{"type":"rows","id":${ID}}` }]);
    expect(await call("mirror", structuredContent as never)).toContain(`"arguments":${DATA}`);
  });
});

it.each([
  [{ id: BigInt(ID) }, `{"id":${ID}}`],
  [{ id: ID }, `{"id":${ID}}`],
  [{ id: "9007199254740992" }, '{"id":9007199254740992}'],
  [{ ids: [ID, null], team: parseExactJson(ID) }, `{"ids":[${ID},null],"team":${ID}}`],
  [{ team: ID }, `{"team":${ID}}`],
  [{ key: ID, name: ID, other: ID }, `{"key":"${ID}","name":"${ID}","other":"${ID}"}`],
])("a caller's arguments are accepted and sent as the schema takes them (%#)", async (args, sent) => {
  const { service, call } = await serviceFor(await rawEntry("JSON", { tools }));
  expect(service.validateArguments("s", "get", args)).toEqual([]);
  expect(await call("get", args)).toContain(`"arguments":${sent}`);
});

it("shows the values in a schema with all their digits", async () => {
  const { service } = await serviceFor(await rawEntry("JSON", { tools }));
  expect(JSON.stringify(service.getServers())).toContain(`"enum":[${ID}]`);
  expect(JSON.stringify(service.getServers())).toContain('"maximum":9223372036854775807');
  expect(service.validateArguments("s", "get", { id: 2n ** 63n - 1n })).toEqual([]);
  expect(service.validateArguments("s", "get", { id: 2n ** 64n })).toHaveLength(1);
});

it("keeps a block whose own fields have long decimals", async () => {
  const { call } = await serviceFor(await rawEntry("JSON"));
  const result = '{"content":[{"type":"text","text":"hi","annotations":{"priority":0.80000000000000004}}]}';
  expect(await call("reply", { result })).toBe("hi");
});

it.each(["stdio", "a stream"] as const)(
  "keeps the digits of a form's default and answer over %s",
  async (transport) => {
    const { call } = await serviceFor(await rawEntry(transport));
    const onElicit = answering({ action: "accept", content: { other: parseExactJson(`${ID}1`) as never } });
    expect(await call("ask", {}, { onElicit })).toContain(`{"id":${ID},"other":${ID}1}`);
  },
);
