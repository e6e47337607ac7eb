import { unescape as percentDecode } from "node:querystring";
import { isRecord } from "@dustbridge/mcp-core/json";
import { quote, quoteBrief, quoteName } from "../quoting.ts";

type Schema = Record<string, unknown>;

/** How much of a schema is written out. */
export interface Detail {
  /** Characters of each parameter's description. At 0, bounds and defaults are left out too. */
  descriptionLimit: number;
  /** Characters of an enum's values. Those past it are only counted. */
  enumLimit: number;
  /** Gives optional parameters by their names alone. */
  isOutline?: boolean;
}

const DEEPEST = 16;
const UNIT_LIMIT = 50;
const HINTS = ["format", "pattern", "minimum", "maximum", "minItems", "maxItems", "default"];
/** zod gives every integer these bounds, which say nothing. */
const UNBOUNDED = new Set<unknown>([Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER]);

const isText = (value: unknown): value is string => typeof value === "string";

/**
 * A JSON Schema in TypeScript's notation: `(city: string, at?: Point) where Point = {x: number}`.
 * Each `$ref` is written out once, so recursive schemas end and shared ones stay short.
 */
export function signatureOf(schema: object, detail: Detail): string {
  return new SignatureWriter(schema as Schema, detail).write();
}

/** The parameters that a call must give. One with a default may be left out, whatever the schema says. */
export function requiredOf({ required, properties }: Schema): string[] {
  const hasDefault = (name: string): boolean =>
    isRecord(properties) && isRecord(properties[name]) && "default" in properties[name];
  return Array.isArray(required) ? required.filter(isText).filter((name) => !hasDefault(name)) : [];
}

class SignatureWriter {
  readonly #root: Schema;
  readonly #detail: Detail;
  readonly #namesByRef = new Map<string, string>();
  readonly #names = new Set<string>();

  constructor(root: Schema, detail: Detail) {
    this.#root = root;
    this.#detail = detail;
  }

  write(): string {
    const parts = this.#parts({ ...this.#root, type: undefined }, 0).join(" & ");
    const isOneObject = parts.startsWith("{") && !this.#root.anyOf && !this.#root.oneOf && !this.#root.allOf;
    const definitions: string[] = [];
    // Writing a definition may add more, which this loop then reaches.
    for (const [ref, name] of this.#namesByRef) {
      definitions.push(`${name} = ${this.#type(this.#lookUp(ref), 0)}`);
    }
    const where = definitions.length > 0 ? ` where ${definitions.join("; ")}` : "";
    return `(${isOneObject ? parts.slice(1, -1) : parts})${where}`;
  }

  #type(schema: unknown, depth: number): string {
    if (!isRecord(schema) || depth > DEEPEST) return schema === false ? "never" : "any";
    if ("const" in schema) return quote(schema.const);
    if (Array.isArray(schema.enum)) return this.#enum(schema.enum);
    return this.#parts(schema, depth).join(" & ") || "any";
  }

  #enum(values: readonly unknown[]): string {
    const written: string[] = [];
    let left = this.#detail.enumLimit;
    for (const value of values) {
      const text = quote(value);
      left -= text.length + 1;
      if (left < 0) return [...written, `…${values.length - written.length} more`].join("|");
      written.push(text);
    }
    return written.join("|");
  }

  #parts(schema: Schema, depth: number): string[] {
    const typesOf = (list: unknown): string[] =>
      Array.isArray(list) ? list.map((member) => this.#type(member, depth + 1)) : [];
    const parts = [
      typeof schema.$ref === "string" ? this.#nameOf(schema.$ref) : "",
      this.#ownType(schema, depth),
      typesOf(schema.anyOf ?? schema.oneOf).join("|"),
      ...typesOf(schema.allOf),
    ].filter(Boolean);
    return parts.length > 1 ? parts.map(grouped) : parts;
  }

  #ownType(schema: Schema, depth: number): string {
    const hasFields = schema.properties || schema.required || isRecord(schema.additionalProperties);
    const implied = (hasFields && "object") || (schema.items ? "array" : []);
    return [schema.type ?? implied]
      .flat()
      .filter(isText)
      .map((type) => {
        if (type === "object") return hasFields ? this.#object(schema, depth) : "object";
        return type === "array" ? this.#array(schema, depth) : quoteName(type);
      })
      .join("|");
  }

  #array(schema: Schema, depth: number): string {
    const tuple = schema.prefixItems ?? schema.items;
    if (Array.isArray(tuple)) return `[${tuple.map((item) => this.#type(item, depth + 1)).join(", ")}]`;
    return `${grouped(this.#type(schema.items, depth + 1))}[]`;
  }

  #object(schema: Schema, depth: number): string {
    const properties = isRecord(schema.properties) ? schema.properties : {};
    const required = new Set(requiredOf(schema));
    const fields = [...new Set([...Object.keys(properties), ...required])].map((name) => {
      const field = properties[name];
      const mark = required.has(name) ? "" : "?";
      if (mark && this.#detail.isOutline) return quoteName(name) + mark;
      return `${quoteName(name)}${mark}: ${this.#type(field, depth + 1)}${this.#notes(field)}`;
    });
    if (isRecord(schema.additionalProperties)) {
      fields.push(`[key]: ${this.#type(schema.additionalProperties, depth + 1)}`);
    }
    return `{${fields.join(", ")}}`;
  }

  #notes(field: unknown): string {
    if (!isRecord(field)) return "";
    const { description } = field;
    const { descriptionLimit } = this.#detail;
    if (descriptionLimit === 0) {
      // A number in the wrong unit passes every check, so even the shortest form says what it counts.
      const isNumber = [field.type].flat().some((type) => type === "number" || type === "integer");
      return isNumber && isText(description) ? ` /* ${quoteBrief(description, UNIT_LIMIT)} */` : "";
    }
    const hints = HINTS.filter((key) => key in field && !UNBOUNDED.has(field[key]))
      .map((key) => `${key} ${quote(field[key])}`)
      .filter((hint) => hint.length <= descriptionLimit);
    if (typeof description === "string") hints.unshift(quoteBrief(description, descriptionLimit));
    return hints.length > 0 ? ` /* ${hints.join(", ")} */` : "";
  }

  #nameOf(ref: string): string {
    const known = this.#namesByRef.get(ref);
    if (known) return known;
    const wanted = ref.slice(ref.lastIndexOf("/") + 1).replace(/\W/g, "") || "Arguments";
    const name = this.#names.has(wanted) ? `${wanted}_${this.#names.size}` : wanted;
    this.#names.add(name);
    this.#namesByRef.set(ref, name);
    return name;
  }

  #lookUp(ref: string): unknown {
    if (ref !== "#" && !ref.startsWith("#/")) return undefined;
    return ref
      .split("/")
      .slice(1)
      .map((step) => percentDecode(step).replaceAll("~1", "/").replaceAll("~0", "~"))
      .reduce<unknown>((at, step) => (at as Schema | undefined)?.[step], this.#root);
  }
}

function grouped(type: string): string {
  const isOneObject = type.startsWith("{") && type.endsWith("}") && !/\}(\||\s&)/.test(type);
  return !isOneObject && /\||\s&\s/.test(type) ? `(${type})` : type;
}
