import { expect, test } from "vitest";
import { scene } from "../surface/scene.ts";

// One character beyond Latin-1 doubles the size of a string.
const text = `売${"x".repeat(49 * 1024 * 1024)}`;
const CONTENTS = { text, base64: Buffer.from(text).toString("base64") };

test.each([
  ["current HTTP", "base64"],
  ["v1 HTTP", "text"],
  ["current stdio", "text"],
] as const)(
  "on %s with a 512 MB heap, eight 49 MiB attachments as %s are served or told to retry, and other calls go on",
  { timeout: 240_000 },
  async (way, field) => {
    const attachments = [{ name: "売上.csv", [field]: CONTENTS[field] }];
    const { call, dust } = await scene({
      way,
      env: { NODE_OPTIONS: "--max-old-space-size=512" },
      script: (turn) => turn.say("Read."),
    });
    const send = () =>
      call("ask_agent", { query: "Read", attachments }).then(({ data }) => data.answer, String);
    const large = Promise.all(Array.from({ length: 8 }, send));
    expect((await call("ask_agent", { query: "Small" })).data.answer).toBe("Read.");

    const endings = await large;
    for (const ending of endings) expect(ending).toMatch(/^Read\.$|did not start this request\. Retry/);
    expect(dust.runs).toHaveLength(1 + endings.filter((ending) => ending === "Read.").length);
    expect(await send()).toBe("Read.");
  },
);
