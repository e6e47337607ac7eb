import { isContainer } from "../../json.ts";
import { createRedactor, type Redact } from "../../redaction.ts";
import { stripControls } from "../../terminal.ts";
import type { ServerConfig } from "../types.ts";
import { type FoundSecrets, findSecrets } from "./find-secrets.ts";

/** Enough for the tokens in use and those that they replaced, however long the agent runs. */
const REMEMBERED_TOKENS = 8;

/**
 * Hides one server's secrets. Errors and logs lose every value that could be one. Results lose only
 * the likely ones, because a model needs a region or a project's name as it is.
 */
export class Secrets {
  readonly #found: FoundSecrets;
  #tokens: string[] = [];
  #likely: Redact;
  #possible: Redact;

  constructor(config: ServerConfig) {
    this.#found = findSecrets(config);
    [this.#likely, this.#possible] = this.#redactors();
  }

  /** Adds a secret that was not in the settings, such as an OAuth token. */
  learn(token: string | undefined): void {
    if (token === undefined || this.#tokens.includes(token)) return;
    this.#tokens = [token, ...this.#tokens].slice(0, REMEMBERED_TOKENS);
    [this.#likely, this.#possible] = this.#redactors();
  }

  hideInDiagnostic(text: string): string {
    return this.#possible(stripControls(text));
  }

  /** Takes any JSON value, and returns that very value when it holds no secret. */
  hideInContent<T>(value: T, json = JSON.stringify(value)): T {
    return json === undefined || this.#likely(json) === json ? value : (hideDeep(value, this.#likely) as T);
  }

  #redactors(): [likely: Redact, possible: Redact] {
    const likely = [...this.#found.likely, ...this.#tokens];
    // JSON inside a text result is escaped once more when the result as a whole is searched.
    const escaped = likely.map((secret) => JSON.stringify(secret).slice(1, -1));
    return [createRedactor([...likely, ...escaped]), createRedactor([...likely, ...this.#found.possible])];
  }
}

function hideDeep(value: unknown, redact: Redact): unknown {
  if (typeof value === "string") return redact(value);
  if (!isContainer(value)) return value;
  if (Array.isArray(value)) return value.map((item) => hideDeep(item, redact));
  // A chance match inside base64 would only break the file.
  const isBinary = (key: string): boolean =>
    (key === "data" && "mimeType" in value) || (key === "blob" && "uri" in value);
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [redact(key), isBinary(key) ? item : hideDeep(item, redact)]),
  );
}
