import * as z from "zod";

/** A field that Dust may leave out, set to null or one day reshape. */
export function maybe<T extends z.ZodType>(schema: T): z.ZodType<z.output<T> | undefined> {
  return schema
    .nullish()
    .catch(undefined)
    .transform((value) => value ?? undefined);
}

/** A mixed list, of which only the items that fit `schema` matter. */
export function validItems<T extends z.ZodType>(schema: T): z.ZodType<z.output<T>[]> {
  return z
    .array(z.unknown())
    .catch([])
    .transform((items) =>
      items.flatMap((item) => {
        const parsed = schema.safeParse(item);
        return parsed.success ? [parsed.data] : [];
      }),
    );
}

export const maybeText = maybe(z.string());
export const maybeNumber = maybe(z.number());
export const textOrEmpty = z.string().catch("");
export const recordOrEmpty = z.record(z.string(), z.unknown()).catch(() => ({}));
