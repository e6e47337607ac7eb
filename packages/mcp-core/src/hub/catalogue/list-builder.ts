import { createHash } from "node:crypto";
import type { Client } from "@modelcontextprotocol/client";
import { isContainer, withoutNulls } from "../../json.ts";
import {
  MAX_ITEM_CHARACTERS,
  MAX_ITEM_DEPTH,
  MAX_LIST_CHARACTERS,
  MAX_LIST_ITEMS,
  MAX_NAME_CHARACTERS,
} from "../limits.ts";
import type { Secrets } from "../secrets/secrets.ts";
import type { Item, ListKind } from "./list-kinds.ts";

const MAX_NAMED_REJECTS = 20;
const NAME_CHARACTERS_SHOWN = 100;

export interface List {
  items: Item[];
  warnings: string[];
  /** Equal for lists with the same items. */
  digest: string;
}

/** Gathers the usable items of one list, and says what became of the others. */
export class ListBuilder {
  readonly #kind: ListKind;
  readonly #client: Client;
  readonly #secrets: Secrets;
  readonly #items = new Map<unknown, Item>();
  readonly #rejects = new Set<string>();
  readonly #hash = createHash("sha256");
  #characters = 0;

  constructor(kind: ListKind, client: Client, secrets: Secrets) {
    this.#kind = kind;
    this.#client = client;
    this.#secrets = secrets;
  }

  get isFull(): boolean {
    return this.#items.size + this.#rejects.size >= MAX_LIST_ITEMS || this.#characters >= MAX_LIST_CHARACTERS;
  }

  add(raw: unknown): void {
    const item = withoutNulls(raw);
    const id = item[this.#kind.id];
    const problem = this.#items.has(id) ? undefined : this.#keep(id, item);
    if (!problem) return;
    const name =
      typeof id === "string" ? this.#secrets.hideInDiagnostic(id).slice(0, NAME_CHARACTERS_SHOWN) : "";
    this.#rejects.add(`The ${this.#kind.noun} "${name}" was left out: ${problem}.`);
  }

  build(shortfall?: string): List {
    const warnings = [...this.#rejects].slice(0, MAX_NAMED_REJECTS);
    const unnamed = this.#rejects.size - warnings.length;
    if (unnamed > 0) warnings.push(`${unnamed} more ${this.#kind.noun}s were left out.`);
    if (shortfall) warnings.push(`Some ${this.#kind.noun}s may be missing. ${shortfall}`);
    return { items: [...this.#items.values()], warnings, digest: this.#hash.digest("hex") };
  }

  #keep(id: unknown, item: Item): string | undefined {
    if (this.#kind.id === "name" && typeof id === "string" && id.length > MAX_NAME_CHARACTERS) {
      return `its name has more than ${MAX_NAME_CHARACTERS} characters`;
    }
    if (isDeeperThan(MAX_ITEM_DEPTH, item)) return `it is nested more than ${MAX_ITEM_DEPTH} levels deep`;
    const json = JSON.stringify(item);
    if (json.length > MAX_ITEM_CHARACTERS) return `it has more than ${MAX_ITEM_CHARACTERS} characters`;
    const accepted = this.#kind.accept(item, this.#client);
    if (typeof accepted === "string") return accepted;
    this.#items.set(id, this.#secrets.hideInContent(accepted, json));
    this.#characters += json.length;
    this.#hash.update(json);
    return undefined;
  }
}

function isDeeperThan(levels: number, value: unknown): boolean {
  if (!isContainer(value)) return false;
  return levels === 0 || Object.values(value).some((inner) => isDeeperThan(levels - 1, inner));
}
