import { expect, test } from "vitest";
import { failureOf, workspace } from "./support/workspace.ts";

const run = () => undefined;

test("lists, searches and gets", async () => {
  const { dust } = await workspace();
  expect((await dust.agents.list()).map((agent) => agent.name)).toContain("Concierge");
  expect(await dust.agents.search("incident")).toMatchObject([{ name: "IncidentGuide" }]);
  expect(await dust.agents.get("scripted")).toMatchObject({
    id: "scripted",
    name: "Scripted",
    status: "active",
  });
});

test("finds a name as people type it, from one request", async () => {
  const { dust, emulator } = await workspace();
  const typed = [
    "SystemsThinking",
    " @systems thinking",
    "SYSTEMS_THINKING",
    "systems-thinking",
    "sysThink01",
  ];
  const found = await Promise.all(typed.map((name) => dust.agents.find(name)));
  expect(new Set(found.map((agent) => agent.id))).toEqual(new Set(["sysThink01"]));
  expect(emulator.requests).toHaveLength(1);
});

test("suggests near misses, or else what exists", async () => {
  const { dust } = await workspace();
  expect((await failureOf(dust.agents.find("SystemThinkng"))).message).toContain(
    "Did you mean SystemsThinking?",
  );
  expect((await failureOf(dust.agents.find("Payroll"))).message).toMatch(/can see: .*Concierge/);
});

test("never guesses between two agents", async () => {
  const { dust } = await workspace({
    extraAgents: [
      { name: "Sales_EU", run },
      { name: "SalesEU", run },
    ],
  });
  expect((await dust.agents.find("SalesEU")).name).toBe("SalesEU");
  expect((await failureOf(dust.agents.find("sales eu"))).code).toBe("ambiguous_name");
});

test("finds an unpublished agent by its id", async () => {
  const { dust } = await workspace({
    extraAgents: [{ name: "Draft", sId: "hidden1", scope: "hidden", run }],
  });
  expect((await dust.agents.find("hidden1")).name).toBe("Draft");
});
