import { isRecord } from "@dustbridge/mcp-core/json";
import { clip } from "@dustbridge/mcp-core/text";
import type { Found } from "./store.ts";
import { type Part, textOfFile } from "./stored-result.ts";

const OPENING = 200;
/** Characters that references may add to one call. */
const MOST_EXPANDED = 100_000_000;
const DEEPEST = 100;

type Form = "$text" | "$base64";

/** What an approval shows in place of the content. `name` and `opening` are not yet made safe to print. */
export interface Reference {
  ref: string;
  form: Form;
  name: string;
  bytes: number;
  /** Empty if the content is not text. */
  opening: string;
  /** None for an attachment. */
  server?: string;
}

export type Resolved =
  | { ok: true; arguments: Record<string, unknown>; references: Reference[]; crossesServers: boolean }
  | { ok: false; problem: string };

/** Replaces each `{"$text":"r3"}` and `{"$base64":"r3"}` in `args` with the content as it came. */
export async function resolveReferences(
  server: string,
  args: Record<string, unknown>,
  find: (ref: string) => Promise<Found>,
): Promise<Resolved> {
  const used = new Map<string, { value: string; reference: Reference }>();
  let expanded = 0;
  let problem: string | undefined;

  const insert = async (form: Form, ref: string): Promise<string | undefined> => {
    let content = used.get(form + ref);
    if (!content) {
      const found = await find(ref);
      content = found.ok ? contentOf(found.part, form, ref) : undefined;
      if (!content) {
        problem = found.ok ? whyNoContent(found.part, ref) : found.problem;
        return undefined;
      }
      used.set(form + ref, content);
    }
    expanded += content.value.length;
    if (expanded > MOST_EXPANDED)
      problem = `One call takes at most ${MOST_EXPANDED} characters by reference.`;
    return content.value;
  };

  const expandFields = async (record: object, depth: number): Promise<Record<string, unknown>> => {
    const fields: [string, unknown][] = [];
    for (const [key, value] of Object.entries(record)) fields.push([key, await expand(value, depth + 1)]);
    return Object.fromEntries(fields);
  };

  const expand = async (value: unknown, depth: number): Promise<unknown> => {
    if (depth > DEEPEST) problem = `The arguments are nested more than ${DEEPEST} deep.`;
    if (problem) return undefined;
    if (Array.isArray(value)) return Object.values(await expandFields(value, depth));
    if (!isRecord(value)) return value;
    const [form, ref] = Object.entries(value).find(isReference) ?? [];
    if (!form || !ref) return expandFields(value, depth);
    if (Object.keys(value).length === 1) return insert(form, ref);
    problem = `{"${form}":"${ref}"} stands for the whole content, and takes no other field.`;
    return undefined;
  };

  const resolved = await expandFields(args, 0);
  if (problem) return { ok: false, problem };
  const references = [...used.values()].map(({ reference }) => reference);
  const crossesServers = references.some((each) => each.server !== undefined && each.server !== server);
  return { ok: true, arguments: resolved, references, crossesServers };
}

/** Anything else under these keys, such as MongoDB's `$text` operator, is the server's own. */
function isReference(field: [string, unknown]): field is [Form, string] {
  const [key, value] = field;
  return (
    (key === "$text" || key === "$base64") && typeof value === "string" && /^r\d[\w.]{0,20}$/.test(value)
  );
}

function contentOf(part: Part, form: Form, ref: string): { value: string; reference: Reference } | undefined {
  const { name, server, text } = part;
  const file = form === "$base64" ? part.file : undefined;
  if (!file && text === undefined) return undefined;
  const bytes = file ? Buffer.from(file.base64, "base64") : Buffer.from(text ?? "");
  const opening = clip((file ? textOfFile(file) : text) ?? "", OPENING);
  return {
    value: form === "$text" ? (text ?? "") : (file?.base64 ?? bytes.toString("base64")),
    reference: { ref, form, name, bytes: bytes.length, opening, server },
  };
}

function whyNoContent({ file, view }: Part, ref: string): string {
  return file
    ? `${ref} is not UTF-8 or UTF-16 text. Pass it as {"$base64":"${ref}"}.`
    : `${ref} has no content to pass on. ${view}`;
}
