import { createRedactor, isLongEnough, type Redact, replaceSecrets } from "../../redaction.ts";
import { stripControls } from "../../terminal.ts";
import type { HubOptions, ServerConfig } from "../types.ts";
import { configuredValues, listedSecrets, secretsIn, settingsOf } from "./find-secrets.ts";
import { hideInContent } from "./hide-in-content.ts";
import { PLACEHOLDER } from "./placeholder.ts";

/** Enough for the tokens in use and those that they replaced, however long the agent runs. */
const REMEMBERED_TOKENS = 8;

/** The secrets of all servers and of the hub's owner, since one server may read a file with another's key. */
export class HubSecrets {
  readonly #byServer = new Map<string, readonly string[]>();
  readonly #readOwnSettings: HubOptions["ownSettings"];
  #ownSettings: unknown;
  #own: readonly string[] = [];
  #redact: Redact | undefined;

  constructor(readOwnSettings?: HubOptions["ownSettings"]) {
    this.#readOwnSettings = readOwnSettings;
    this.refresh();
  }

  /** Looks whether the owner's settings have changed. */
  refresh(): void {
    const settings = this.#readOwnSettings?.();
    if (settings === this.#ownSettings) return;
    this.#ownSettings = settings;
    this.#own = secretsIn(settings ?? []).filter(isLongEnough);
    this.#redact = undefined;
  }

  set(server: string, secrets: readonly string[]): void {
    this.#byServer.set(server, secrets);
    this.#redact = undefined;
  }

  delete(server: string): void {
    if (this.#byServer.delete(server)) this.#redact = undefined;
  }

  readonly hide: Redact = (text) => {
    this.#redact ??= replaceSecrets(
      [this.#own, ...this.#byServer.values()].flat().flatMap(spellingsOf),
      PLACEHOLDER,
    );
    return this.#redact(text);
  };
}

/** One server's use of them. Its results lose only secrets; its logs and errors lose every configured value. */
export class Secrets {
  readonly #key: string;
  readonly #hub: HubSecrets;
  readonly #configured: readonly string[];
  readonly #hideValues: Redact;
  #tokens: string[] = [];

  constructor(key: string, config: ServerConfig, hub: HubSecrets) {
    this.#key = key;
    this.#hub = hub;
    this.#configured = [...secretsIn(settingsOf(config)).filter(isLongEnough), ...listedSecrets(config)];
    this.#hideValues = createRedactor(configuredValues(config));
    hub.set(key, this.#configured);
  }

  /** Adds a secret that was not in the settings, such as an OAuth token. */
  learn(token: string | undefined): void {
    if (token === undefined || !isLongEnough(token)) return;
    const isKnown = this.#tokens.includes(token);
    this.#tokens = [...new Set([token, ...this.#tokens])].slice(0, REMEMBERED_TOKENS);
    if (!isKnown) this.#hub.set(this.#key, [...this.#configured, ...this.#tokens]);
  }

  hideInDiagnostic(text: string): string {
    // Secrets go first, or a value that is part of one would leave the rest of it in sight.
    return this.#hub.hide(stripControls(text)).split(PLACEHOLDER).map(this.#hideValues).join("[hidden]");
  }

  /** Takes any JSON value. Give its `json` if that is at hand. */
  hideInContent<T>(value: T, json?: string): T {
    return hideInContent(value, this.#hub.hide, json);
  }
}

/** JSON inside a text is escaped once more when a whole result is searched, and a file is searched by the byte. */
function spellingsOf(secret: string): string[] {
  return [secret, JSON.stringify(secret).slice(1, -1), Buffer.from(secret).toString("latin1")];
}
