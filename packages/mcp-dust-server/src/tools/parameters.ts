import * as z from "zod";

export const id = z.string().trim().min(1).max(1_000);
export const source = id.describe("A name or id from list_sources");
export const offset = z.int().min(0).optional().describe("next_offset of the previous result");
export const nextOffset = z.int().optional().describe("Present when there is more");
export const rowSchema = z.object({
  id: z.string(),
  // With a description on one branch, zod writes `anyOf`, which more hosts accept than a list of types.
  values: z.object({}).catchall(z.union([z.string(), z.number(), z.boolean(), z.null().describe("Empty")])),
});
