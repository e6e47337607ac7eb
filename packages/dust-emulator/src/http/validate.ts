import { z } from "zod";
import { invalidRequest } from "../api-error.ts";
import type { RequestContext } from "./env.ts";

export async function readBody<T>(c: RequestContext, schema: z.ZodType<T>): Promise<T> {
  const body: unknown = await c.req.json().catch(() => {
    throw invalidRequest("The request body is not valid JSON.");
  });
  return check(schema, body, "request body");
}

export function readQuery<T>(c: RequestContext, schema: z.ZodType<T>): T {
  return check(schema, c.req.query(), "query parameters");
}

export const offsetQuery = z.object({
  limit: z.coerce.number().int().nonnegative().default(10),
  offset: z.coerce.number().int().nonnegative().default(0),
});

function check<T>(schema: z.ZodType<T>, value: unknown, what: string): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const problems = result.error.issues.map(
    ({ message, path }) => `${message} at "${z.core.toDotPath(path)}"`,
  );
  throw invalidRequest(`Invalid ${what}: ${problems.join("; ")}`);
}
