import type { Turn } from "@dustbridge/dust-emulator";
import { expect, test } from "vitest";
import { idsOf, openHost, scene, startDust } from "./scene.ts";

const ONLY_INCIDENTS = { args: ["--allowed-agents", "incident guide"], env: { DUST_AGENT_NAME: "" } };

test("only listed agents can be asked, listed, completed or read", async () => {
  const { call, client, dust } = await scene(ONLY_INCIDENTS);
  for (const agent of ["Concierge", "concierge1", "Consierg"]) {
    expect((await call("ask_agent", { query: "Hi", agent })).text).toMatch(
      /may use. Its allow-list has: incident guide.$/,
    );
  }
  await call("ask_agent", { query: "Hi", agent: "incGuide01" });
  expect(dust.runs.map(({ agent }) => agent)).toEqual(["IncidentGuide"]);

  expect((await call("list_agents")).data).toMatchObject({ total: 1, agents: [{ name: "IncidentGuide" }] });
  const ref = { type: "ref/prompt", name: "ask" } as const;
  const { completion } = await client.complete({ ref, argument: { name: "agent", value: "" } });
  expect(completion.values).toEqual(["IncidentGuide"]);
  await expect(client.readResource({ uri: "dust://agents/Concierge" })).rejects.toThrow("allow-list");
});

test("an entry allows one agent, not another whose name looks like it", async () => {
  const extraAgents = [{ name: "Incident_Guide", sId: "lookalike1", run: () => {} }];
  const { call, dust } = await scene({ extraAgents, args: ["--allowed-agents", "IncidentGuide"] });
  expect((await call("ask_agent", { query: "Hi", agent: "lookalike1" })).isError).toBe(true);
  expect(dust.runs).toEqual([]);
});

test("the run of another agent cannot be approved, cancelled or put to the person", async () => {
  const dust = await startDust();
  const open = await openHost(dust);
  const { data } = await open.call("ask_agent", { query: "Send an email", agent: "Concierge" });
  const { call, forms } = await openHost(dust, { ...ONLY_INCIDENTS, person: () => ({ action: "accept" }) });

  expect((await call("respond_to_agent", { ...data.pending[0], approve: true })).text).toContain(
    "allow-list",
  );
  expect((await call("cancel_answer", idsOf(data))).text).toContain("allow-list");
  expect((await call("get_answer", idsOf(data))).data.status).toBe("needs_approval");
  expect(forms).toEqual([]);

  const allowed = idsOf((await call("ask_agent", { query: "On call?", agent: "IncidentGuide" })).data);
  const borrowed = { ...data.pending[0], ...allowed, approve: true };
  expect((await call("respond_to_agent", borrowed)).text).toContain("not used");
  expect(dust.runs[0]).toMatchObject({ status: "created", approvals: [] });
});

test("an agent that takes over from an allowed one counts as its sub-agent", async () => {
  const mailer = {
    name: "Mailer",
    run: async (turn: Turn) => turn.say((await turn.askApproval({ name: "send" })) ? "Sent" : "Not sent"),
  };
  const { call, dust } = await scene({
    script: (turn) => turn.handOver("Mailer"),
    extraAgents: [mailer],
    args: ["--allowed-agents", "Scripted"],
  });
  const { data } = await call("ask_agent", { query: "Go" });
  expect((await call("respond_to_agent", { ...data.pending[0], approve: true })).data).toMatchObject({
    answer: "Sent",
    notice: "The agent handed over to Mailer.",
  });

  const again = await call("ask_agent", { query: "Again", conversation_id: data.conversation_id });
  expect(dust.runs.map(({ agent }) => agent)).toEqual(["Scripted", "Mailer", "Scripted", "Mailer"]);
  const handedTo = { ...idsOf(again.data), message_id: dust.runs[3]?.messageId };
  expect((await call("cancel_answer", handedTo)).data.status).toBe("cancelled");
  expect((await call("ask_agent", { query: "Hi", agent: "Mailer" })).text).toContain("allow-list");
});

test("a follow-up does not reach an agent outside the list", async () => {
  const dust = await startDust();
  const { data } = await (await openHost(dust)).call("ask_agent", { query: "Hi", agent: "Concierge" });
  const { call } = await openHost(dust, ONLY_INCIDENTS);
  expect((await call("ask_agent", { query: "And?", conversation_id: data.conversation_id })).text).toContain(
    "allow-list",
  );
  expect(dust.runs).toHaveLength(1);
});
