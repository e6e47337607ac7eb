import { expect, test } from "vitest";
import { scene } from "../surface/scene.ts";

const base64 = Buffer.alloc(49 * 1024 * 1024, "a,b\n").toString("base64");
// One character beyond Latin-1 doubles the size of the message as a string.
const attachments = [{ name: "売上.csv", base64 }];

test.each(["current HTTP", "v1 HTTP", "current stdio"] as const)(
  "on %s with a 512 MB heap, eight 49 MiB attachments at once are served or told to retry, and other calls go on",
  { timeout: 240_000 },
  async (way) => {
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
