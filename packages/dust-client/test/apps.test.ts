import { assert, expect, test } from "vitest";
import { failureOf, workspace } from "./support/workspace.ts";

async function sampleApp() {
  const setup = await workspace();
  const [app] = await setup.dust.apps.list();
  assert(app);
  return { ...setup, app: { ...app, specificationHash: "abc" } };
}

test("an app runs to its results", async () => {
  const { dust, app } = await sampleApp();
  const run = await dust.apps.run({ ...app, inputs: [{ text: "two words" }] });
  expect(run).toMatchObject({ status: "succeeded", results: [[{ value: { words: 2 } }]] });
});

test("a failed run keeps each input's error", async () => {
  const { dust, app } = await sampleApp();
  const run = await dust.apps.run({ ...app, inputs: [{}] });
  expect(run).toMatchObject({ status: "failed", results: [[{ error: expect.any(String) }]] });
});

test("a run whose reply is lost is not started again", async () => {
  const { dust, app, faults, sent } = await sampleApp();
  faults.add({ kind: "lost-reply", method: "POST" });
  expect((await failureOf(dust.apps.run({ ...app, inputs: [{}] }))).code).toBe("outcome_unknown");
  expect(sent("POST", "/runs")).toHaveLength(1);
});

test("a failure while waiting names the run", async () => {
  const { dust, app, faults } = await sampleApp();
  faults.add({ kind: "api-error", status: 403, type: "app_auth_error", method: "GET" });
  expect((await failureOf(dust.apps.run({ ...app, inputs: [{}] }))).message).toMatch(/started as run \w+/);
});

test("a space that is closed to the key does not hide the apps of the others", async () => {
  const { dust, faults } = await workspace({ client: { maxRetries: 0 } });
  const path = "vlt_engineering/apps";
  faults.add({ kind: "api-error", status: 404, type: "space_not_found", path, times: 1 });
  expect(await dust.apps.list()).toMatchObject([{ name: "word-count" }]);
  faults.add({ kind: "server-error", path });
  expect((await failureOf(dust.apps.list())).code).toBe("unavailable");
});
