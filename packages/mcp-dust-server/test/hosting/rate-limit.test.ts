import { expect, onTestFinished, test, vi } from "vitest";
import { RateLimit } from "../../src/team/rate-limit.ts";

test("a question counts for sixty seconds, and one that was refused does not count", () => {
  vi.useFakeTimers({ toFake: ["performance"] });
  onTestFinished(() => void vi.useRealTimers());
  const limit = new RateLimit(2);
  const askAfter = (seconds: number) => {
    vi.advanceTimersByTime(seconds * 1000);
    return () => limit.count("ada");
  };

  expect(askAfter(0)).not.toThrow();
  expect(askAfter(40)).not.toThrow();
  expect(askAfter(5)).toThrow("Try again in 15 s");
  expect(askAfter(15)).not.toThrow();
  expect(askAfter(1)).toThrow("Try again in 39 s");
});
