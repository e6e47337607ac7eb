import { expect, onTestFinished, test, vi } from "vitest";
import { question, workspace } from "./support/workspace.ts";

test("a stream that its reader drops leaves no timer to keep the process alive", async () => {
  const { dust } = await workspace();
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(() => void vi.useRealTimers());
  const events = dust.stream(question);
  await events.next();
  expect((await events.next()).value).toMatchObject({ type: "text" });
  vi.advanceTimersByTime(15_000);
  expect(vi.getTimerCount()).toBe(0);
});
