import { expect, it } from "vitest";
import { eventually, fixture, readyHub, textOf } from "./support/hub.ts";

const namesOf = (items: readonly { name: string }[]): string[] => items.map(({ name }) => name);

it("reads every page", async () => {
  const { state } = await readyHub(fixture("faulty-server", "pages").config);
  expect(namesOf(state().tools)).toEqual(Array.from({ length: 500 }, (_, index) => `tool_${index}`));
});

it("keeps the tools and stops when a cursor repeats", async () => {
  const { state } = await readyHub(fixture("faulty-server", "looping-cursor").config);
  expect(state()).toMatchObject({ status: "connected", tools: { length: 15 } });
});

it("cuts an endless list at the limit, and says so", async () => {
  const { state } = await readyHub(fixture("faulty-server", "endless").config);
  expect(state().tools).toHaveLength(20_000);
  expect(state().warnings).toEqual(["Some tools may be missing. The list is larger than the limit."]);
});

it("leaves out only the tools that are beyond use", async () => {
  const { hub, state } = await readyHub(fixture("faulty-server", "broken-tools").config);
  expect(state().warnings).toEqual([
    'The tool "text_schema" was left out: its input schema does not describe an object of arguments.',
    'The tool "array_schema" was left out: its input schema does not describe an object of arguments.',
    'The tool "deep" was left out: it is nested more than 100 levels deep.',
    'The tool "huge" was left out: it has more than 1000000 characters.',
    `The tool "${"n".repeat(100)}" was left out: its name has more than 1000 characters.`,
    'The tool "" was left out: its definition is malformed.',
  ]);
  expect(state().tools[0]).toEqual({ name: "bare", inputSchema: { type: "object" } });
  expect(namesOf(state().tools)).toContain("echo");
  expect(textOf(await hub.callTool("s", "bad_output", { text: "kept" }))).toBe("kept");
});

it("keeps the tools of a server whose resources cannot be listed", async () => {
  const { state } = await readyHub(fixture("faulty-server", "broken-resources").config);
  expect(state()).toMatchObject({ status: "connected", warnings: [expect.stringContaining("no disk")] });
  expect(namesOf(state().tools)).toContain("echo");
});

it.each(["faulty-server", "sdk-server"] as const)("follows changes of %s, and only those", async (script) => {
  const { hub, state } = await readyHub(fixture(script).config);
  const before = hub.servers();
  await hub.callTool("s", "echo", { text: "" });
  expect(hub.servers()).toBe(before);
  await hub.callTool("s", "grow");
  await eventually(() => expect(state().tools.at(-1)?.name).toMatch(/^added/));
  expect(state().resources).toBe(before[0]?.resources);
  expect(before[0]?.tools).toHaveLength(state().tools.length - 1);
});
