/** An object or an array. */
export function isContainer(value: unknown): value is object {
  return typeof value === "object" && value !== null;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return isContainer(value) && !Array.isArray(value);
}

/** Many servers write `null` for a field that they mean to leave out. What is no object has no fields. */
export function withoutNulls(value: unknown): Record<string, unknown> {
  const fields = isRecord(value) ? Object.entries(value) : [];
  return Object.fromEntries(fields.filter(([, field]) => field !== null));
}

/** `undefined` for text that is not JSON. */
export function parseIfJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
