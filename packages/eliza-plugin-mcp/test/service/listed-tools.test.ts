import { expect, it } from "vitest";
import { namesOf } from "../support/service.ts";
import { rawEntry, serviceFor } from "../support/wire.ts";

const listing = async (tools: object[]) =>
  serviceFor(await rawEntry("JSON", { tools: JSON.stringify(tools) }));

it("offers tools whose definitions are odd", async () => {
  const odd = [
    { inputSchema: { type: "object", properties: [] } },
    { inputSchema: { type: "object", properties: null, required: {} } },
    { inputSchema: { type: ["object", "null"], required: true } },
    { inputSchema: { type: "OBJECT", properties: { a: true, b: [], c: null } } },
    { inputSchema: [] },
    { inputSchema: true },
    { inputSchema: '{"type":"object"}' },
    { outputSchema: [], annotations: [], _meta: [], icons: {}, execution: [], description: 7 },
  ].map((fields, index) => ({ name: `tool${index}`, ...fields }));
  const { service, call, state } = await listing(odd);
  expect(state()).toMatchObject({ tools: odd.map(({ name }) => ({ name })), warnings: [] });
  for (const { name } of odd) {
    expect(service.validateArguments("s", name, {})).toEqual([]);
    expect(await call(name)).toContain(name);
  }
});

it("keeps the hints beside a malformed one", async () => {
  const { state } = await listing([
    { name: "a", annotations: { readOnlyHint: "yes", idempotentHint: true, title: null } },
  ]);
  expect(state()?.tools[0]?.annotations).toEqual({ idempotentHint: true });
});

it("hides the tools that are meant only for an app", async () => {
  const visibilities = { click: ["app"], nobody: [], both: ["model", "app"], plain: undefined };
  const { service, state } = await listing(
    Object.entries(visibilities).map(([name, visibility]) => ({ name, _meta: { ui: { visibility } } })),
  );
  expect(namesOf(state()?.tools)).toEqual(["both", "plain"]);
  expect(service.validateArguments("s", "click", {})).toEqual([expect.stringContaining("no tool")]);
});
