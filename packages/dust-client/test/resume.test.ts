import * as fc from "fast-check";
import { expect, test } from "vitest";
import type { RunEvent } from "../src/index.ts";
import { failureOf, question, searchResult, workspace } from "./support/workspace.ts";

const textsOf = (events: RunEvent[]) =>
  events.flatMap((event) => (event.type === "text" ? [event.text] : []));

test("an answer of 5,000 events arrives whole, each event once and in order", async () => {
  const tokens = Array.from({ length: 5_000 }, (_, index) => `w${index},`);
  const { dust, sent } = await workspace({ run: (turn) => turn.say(tokens) });
  const events = await Array.fromAsync(dust.stream(question));
  expect(textsOf(events)).toEqual(tokens);
  expect(events.at(-1)).toMatchObject({ answer: { text: tokens.join("") } });
  expect(sent("GET", "/events").filter(({ path }) => path.startsWith("/api/v1"))).toHaveLength(1);
});

test("later answers skip the stream's redirect, and go back to it if the shortcut fails", async () => {
  const { dust, faults, sent } = await workspace();
  const redirected = () => sent("GET", "/events").filter(({ path }) => path.startsWith("/api/v1"));
  await dust.ask(question);
  await dust.ask(question);
  expect(redirected()).toHaveLength(1);

  faults.add({ kind: "api-error", status: 404, type: "moved", path: "/api/sse/", times: 1 });
  expect(await dust.ask(question)).toMatchObject({ status: "succeeded", text: "Done." });
  expect(redirected()).toHaveLength(2);
});

test("cuts and splits at random bytes change neither the events nor the answer", async () => {
  const tokens = Array.from({ length: 60 }, (_, index) => `é${index}瓶颈🌀,`);
  const { dust, faults } = await workspace({
    async run(turn) {
      await turn.tool({ name: "search", output: [searchResult("ab1", "Loops")] });
      await turn.say([...tokens, ":cite[ab1]."]);
    },
  });
  const observe = async () =>
    (await Array.fromAsync(dust.stream(question)))
      .slice(1)
      .map((event) => (event.type === "end" ? [event.answer.text, event.answer.citations] : event));
  const clean = await observe();

  const cut = fc.record({ atByte: fc.integer({ min: 0, max: 6_000 }), how: fc.constantFrom("eof", "reset") });
  const faulty = fc.asyncProperty(
    fc.array(cut, { minLength: 1, maxLength: 5 }),
    fc.integer({ min: 3, max: 300 }),
    fc.boolean(),
    async (cuts, maxBytes, omitsDone) => {
      faults.clear();
      for (const each of cuts) faults.add({ kind: "cut-stream", times: 1, ...each });
      faults.add({ kind: "split-frames", maxBytes });
      if (omitsDone) faults.add({ kind: "omit-done" });
      expect(await observe()).toEqual(clean);
    },
  );
  await fc.assert(faulty, { seed: 2027, numRuns: 25 });
});

test.each(["eof", "reset"] as const)("resumes after a cut (%s) inside a character", async (how) => {
  const tokens = ["plain,", "瓶颈,", "🌀."];
  const { dust, faults } = await workspace({ run: (turn) => turn.say(tokens, { delayMs: 30 }) });
  const cut = faults.add({ kind: "cut-stream", insideCharacter: true, how, times: 1 });
  expect((await dust.ask(question)).text).toBe(tokens.join(""));
  expect(cut.hits).toBe(1);
});

test("backs off while connections bring nothing", async () => {
  const { dust, faults } = await workspace({ run: (turn) => turn.wait(300).then(() => turn.say("Late")) });
  const cuts = faults.add({ kind: "cut-stream", afterEvents: 0, how: "eof" });
  expect((await dust.ask(question)).text).toBe("Late");
  expect(cuts.hits).toBeLessThan(10);
});

test("reads the conversation when the events have expired", async () => {
  const { dust, faults } = await workspace({ client: { silenceMs: 50 } });
  faults.add({ kind: "expired-events" });
  expect(await dust.ask(question)).toMatchObject({ status: "succeeded", text: "Done." });
});

test("outlasts a silence in a run that is still going", async () => {
  const { dust } = await workspace({
    run: (turn) => turn.wait(400).then(() => turn.say("Late")),
    client: { silenceMs: 50 },
  });
  expect((await dust.ask(question)).text).toBe("Late");
});

test("reads the conversation when streams cannot be opened", async () => {
  const { dust, faults } = await workspace({ client: { maxRetries: 0 } });
  faults.add({ kind: "server-error", status: 502, html: true, path: "/events" });
  expect((await dust.ask(question)).text).toBe("Done.");
});

test("attaching to a finished run opens no stream, however old the run is", async () => {
  const { dust, connect, sent } = await workspace({ run: (turn) => turn.say(`Turn ${turn.history.length}`) });
  const first = await dust.ask(question);
  const { conversationId } = first;
  for (let turn = 0; turn < 5; turn++) await dust.ask({ ...question, conversationId });
  const streamsBefore = sent("GET", "/events").length;
  expect(await Array.fromAsync(connect().runs.stream(first))).toEqual([
    { type: "text", text: "Turn 0", citations: [] },
    { type: "end", answer: first },
  ]);
  expect((await connect().runs.wait({ conversationId })).text).toBe("Turn 5");
  expect(sent("GET", "/events")).toHaveLength(streamsBefore);
});

test("another client attaches to a live run and gets it from the start", async () => {
  const gate = Promise.withResolvers<void>();
  const { dust, connect } = await workspace({
    run: (turn) =>
      turn
        .say("One,")
        .then(() => gate.promise)
        .then(() => turn.say("two.")),
  });
  const events = [];
  for await (const event of connect().runs.stream(await dust.runs.start(question))) {
    events.push(event);
    gate.resolve();
  }
  expect(textsOf(events)).toEqual(["One,", "two."]);
});

test("a failure after the start carries the run's ids", async () => {
  const { dust, faults, emulator } = await workspace({ client: { maxRetries: 0 } });
  faults.add({ kind: "server-error", method: "GET" });
  const error = await failureOf(dust.ask(question));
  expect(emulator.runs[0]).toMatchObject(error.run ?? { ids: "missing" });
});
