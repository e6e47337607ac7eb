import { describe, expect, test } from "vitest";
import { accept, EMAIL, sending } from "./mailer.ts";
import { idsOf, openHost, scene, startDust } from "./scene.ts";

describe.each(["current stdio", "current HTTP", "v1 stdio"] as const)("a client with forms, %s", (way) => {
  test.each([
    ["accept", "Sent"],
    ["decline", "Not sent"],
  ] as const)("shows the tool and its whole inputs, and %s goes on to the answer", async (action, answer) => {
    const { call, dust, forms } = await scene({ way, script: sending, person: () => ({ action }) });
    expect((await call("ask_agent", { query: "Go" })).data).toMatchObject({ status: "succeeded", answer });
    expect(forms).toHaveLength(1);
    expect(forms[0]?.requestedSchema).toEqual({ type: "object", properties: {} });
    expect(forms[0]?.message).toContain("send_email (gmail)");
    expect(forms[0]?.message).toContain(`body: "${EMAIL.inputs.body}"`);
    expect(dust.runs).toHaveLength(1);
  });

  test("leaves a dismissed action pending, and get_answer asks again", async () => {
    const actions = ["accept", "cancel"] as ("accept" | "cancel")[];
    const { call, dust } = await scene({
      way,
      script: sending,
      person: () => ({ action: actions.pop() ?? "decline" }),
    });
    const { data } = await call("ask_agent", { query: "Go" });
    expect(data.status).toBe("needs_approval");
    expect(dust.runs[0]?.approvals).toEqual([]);
    expect((await call("get_answer", idsOf(data))).data.answer).toBe("Sent");
  });

  test("asks about each of several actions, a sub-agent's included", async () => {
    const { call, dust } = await scene({
      way,
      async script(turn) {
        const both = await Promise.all([
          turn.askApproval({ name: "read" }),
          turn.askApproval({ name: "wipe" }),
        ]);
        await turn.say([...both, await turn.askApproval({ name: "post", subAgent: "Poster" })].join());
      },
      person: ({ message }) => ({ action: message.includes("wipe") ? "decline" : "accept" }),
    });
    expect((await call("ask_agent", { query: "Go" })).data.answer).toBe("true,false,true");
    expect(dust.runs).toHaveLength(1);
  });

  test("carries on when someone else settled the action first", async () => {
    const dust = await startDust({ script: sending });
    const other = await openHost(dust);
    const { call } = await openHost(dust, {
      way,
      async person() {
        const { data } = await other.call("get_answer", { conversation_id: dust.runs[0]?.conversationId });
        await other.call("respond_to_agent", { ...data.pending[0], approve: false });
        return accept();
      },
    });
    const { data, text } = await call("ask_agent", { query: "Go" });
    expect(data).toMatchObject({ status: "succeeded", answer: "Not sent" });
    expect(data.notice).toMatch(/^This reply was not used/);
    expect(text).not.toContain("broke off");
  });
});

test.each([
  ["fails", () => Promise.reject(new Error("No window to show it in"))],
  ["outlasts the timeout", () => new Promise<never>(() => {})],
])("a v1 prompt that %s leaves the action pending", async (_, person) => {
  const { call, dust } = await scene({ way: "v1 stdio", script: sending, person, env: { MCP_TIMEOUT: "2" } });
  const { data, isError } = await call("ask_agent", { query: "Go" });
  expect([data.status, isError]).toEqual(["needs_approval", false]);
  expect(dust.runs[0]).toMatchObject({ status: "created", approvals: [] });
});
