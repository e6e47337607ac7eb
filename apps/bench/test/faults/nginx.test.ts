import { expect, test } from "vitest";
import { causeOf } from "../../src/faults/causes.ts";
import { readDocumentedSite } from "../../src/faults/nginx.ts";

test("the deployment page holds an nginx set-up that the fault run can use", async () => {
  const { text, replicaPorts } = await readDocumentedSite();
  expect(replicaPorts).toHaveLength(2);
  expect(causeOf(/return 502 "(.*)"/.exec(text)?.[1] ?? "")).toMatchObject({ isSafeToRepeat: false });
});
