import { unescape as unescapeUrlPart } from "node:querystring";
import { isDeepStrictEqual } from "node:util";
import { isRecord, withoutUndefined } from "../../json.ts";
import { isPortable, type Keywords, list, valueRules } from "./value-rules.ts";

type Schema = Keywords | boolean;

export interface Leniency {
  /** Leaves out regular expressions, which can take for ever. */
  withoutPatterns: boolean;
  /** Leaves out what a number that was rounded for the check could fail by its rounding alone. */
  withRounding: boolean;
}

/** What a server that declares an older draft takes no notice of. */
const SINCE_2019 = ["dependentRequired", "dependentSchemas", "unevaluatedProperties"];
const SINCE_DRAFT_6 = ["const", "contains", "propertyNames", "if"];

/**
 * Rewrites a tool's schema as JSON Schema 2020-12 that refuses only what its server certainly would.
 * Schemas come from OpenAPI 3.0, older drafts and careless encoders, so a keyword is kept only if it is
 * well formed and means the same everywhere. `format` never is.
 */
export function certainSchema(schema: object, leniency: Leniency): object {
  const rewriter = new Rewriter(schema as Keywords, leniency);
  return { allOf: [rewriter.rewrite(schema)], $defs: rewriter.definitions };
}

class Rewriter {
  /** The targets of references, by number, wherever they stood. */
  readonly definitions: Record<number, Schema> = {};
  readonly #numbers = new Map<string, number>();
  readonly #root: Keywords;
  readonly #leniency: Leniency;
  readonly #isOldDraft: boolean;
  readonly #unknownKeywords: readonly string[];

  constructor(root: Keywords, leniency: Leniency) {
    const draft = Number(/draft-0(\d)/.exec(String(root.$schema))?.[1] ?? Infinity);
    this.#root = root;
    this.#leniency = leniency;
    this.#isOldDraft = draft <= 7;
    this.#unknownKeywords = [...(draft <= 7 ? SINCE_2019 : []), ...(draft <= 4 ? SINCE_DRAFT_6 : [])];
  }

  /** `isPart` says that other schemas add properties to the same object. */
  rewrite(written: unknown, isPart = false): Schema {
    if (!isRecord(written)) return written !== false;
    const known = Object.fromEntries(
      Object.entries(written).filter(([key]) => !this.#unknownKeywords.includes(key)),
    );
    const schema = this.#isOldDraft && "$ref" in known ? { $ref: known.$ref } : known;
    const rules = withoutUndefined({
      ...valueRules(schema, this.#leniency.withRounding),
      pattern: this.#pattern(schema.pattern),
      ...this.#arrayRules(schema),
      ...this.#objectRules(schema, isPart || "allOf" in schema || "$ref" in schema),
      ...this.#combinations(schema, isPart),
    });
    const takesNull = written.nullable === true || written["x-nullable"] === true || written.default === null;
    return takesNull ? { if: { type: "null" }, else: rules } : rules;
  }

  #pattern(pattern: unknown): string | undefined {
    if (this.#leniency.withoutPatterns || !isPortable(pattern)) return undefined;
    // In Python, Rust and .NET these classes match letters and digits of any script.
    return /\\[wdbs]/i.test(pattern) ? `[^\\0-\\x7f]|${pattern}` : pattern;
  }

  #arrayRules({
    items,
    prefixItems,
    additionalItems,
    contains,
    minContains,
    uniqueItems,
  }: Keywords): Keywords {
    const [first, rest] = Array.isArray(items) ? [items, additionalItems] : [prefixItems, items];
    return {
      prefixItems: list(first)?.map((item) => this.rewrite(item)),
      items: this.#optional(rest),
      contains: minContains === 0 ? undefined : this.#optional(contains),
      uniqueItems: (uniqueItems === true && !this.#leniency.withRounding) || undefined,
    };
  }

  #objectRules(schema: Keywords, isPart: boolean): Keywords {
    const patterns = Object.entries(asRecord(schema.patternProperties) ?? {});
    const usable = this.#leniency.withoutPatterns ? [] : patterns.filter(([pattern]) => isPortable(pattern));
    const knowsAllNames = !isPart && usable.length === patterns.length;
    const hasBranches = ["anyOf", "oneOf", "if", "dependentSchemas"].some((key) => key in schema);
    const others = schema.additionalProperties ?? (hasBranches ? undefined : schema.unevaluatedProperties);
    const dependencies = Object.entries({
      ...asRecord(schema.dependencies),
      ...asRecord(schema.dependentRequired),
      ...asRecord(schema.dependentSchemas),
    });
    const rewriteAll = (entries: [string, unknown][], isPartOfThis = false): Keywords | undefined =>
      entries.length > 0
        ? Object.fromEntries(entries.map(([key, value]) => [key, this.rewrite(value, isPartOfThis)]))
        : undefined;
    return {
      required: list(schema.required)?.filter(
        (name) => typeof name === "string" && !this.#isFilledIn(schema, name),
      ),
      properties: rewriteAll(Object.entries(asRecord(schema.properties) ?? {})),
      patternProperties: rewriteAll(usable),
      additionalProperties: knowsAllNames ? this.#optional(others) : undefined,
      propertyNames: this.#optional(schema.propertyNames),
      dependentSchemas: rewriteAll(
        dependencies.map(([name, needs]) => [name, Array.isArray(needs) ? { required: needs } : needs]),
        true,
      ),
    };
  }

  #combinations(schema: Keywords, isPart: boolean): Keywords {
    const isShared = isPart || "properties" in schema;
    const parts = list(schema.allOf) ?? [];
    // Most servers take the first of `oneOf` that fits, and do not mind a second.
    const choices = [list(schema.anyOf), list(schema.oneOf)].flatMap((options) =>
      options ? { anyOf: options.map((option) => this.rewrite(option, isShared)) } : [],
    );
    const condition = this.#unchanged(schema.if);
    return {
      $ref: typeof schema.$ref === "string" ? this.#reference(schema.$ref, isShared) : undefined,
      allOf: list([...parts.map((part) => this.rewrite(part, isShared || parts.length > 1)), ...choices]),
      not: this.#unchanged(schema.not),
      ...(condition &&
        Object.fromEntries([
          ["if", condition],
          ...["then", "else"].map((key) => [key, this.rewrite(schema[key], true)]),
        ])),
    };
  }

  /** Under `not` and `if`, a looser schema would refuse more. */
  #unchanged(schema: unknown): Keywords | undefined {
    return isRecord(schema) && isDeepStrictEqual(this.rewrite(schema), schema) ? schema : undefined;
  }

  #optional(schema: unknown): Schema | undefined {
    return schema === undefined ? undefined : this.rewrite(schema);
  }

  #reference(reference: string, isPart: boolean): string {
    const key = `${isPart} ${reference}`;
    if (!this.#numbers.has(key)) {
      const number = this.#numbers.size;
      this.#numbers.set(key, number);
      this.definitions[number] = this.rewrite(this.#target(reference), isPart);
    }
    return `#/$defs/${this.#numbers.get(key)}`;
  }

  /** Follows a JSON Pointer. Any other reference leads nowhere, and so allows anything. */
  #target(reference: unknown): unknown {
    if (typeof reference !== "string" || !/^#(?:\/|$)/.test(reference)) return undefined;
    return unescapeUrlPart(reference)
      .split("/")
      .slice(1)
      .reduce<unknown>(
        (found, step) => Object(found)[step.replaceAll("~1", "/").replaceAll("~0", "~")],
        this.#root,
      );
  }

  /** Whether the server supplies a property that is left out, though it be listed as required. */
  #isFilledIn(schema: Keywords, name: string): boolean {
    return this.#partsOf(schema)
      .flatMap(({ properties }) => this.#partsOf(asRecord(properties)?.[name]))
      .some((property) => "default" in property || property.readOnly === true);
  }

  /** A schema, and those that it takes in by `$ref` and `allOf`. */
  #partsOf(schema: unknown): Keywords[] {
    const parts = new Set([schema].filter(isRecord));
    for (const { $ref, allOf } of parts) {
      for (const part of [this.#target($ref), ...(list(allOf) ?? [])].filter(isRecord)) parts.add(part);
    }
    return [...parts];
  }
}

function asRecord(value: unknown): Keywords | undefined {
  return isRecord(value) ? value : undefined;
}
