import {
  CatalogueSearch,
  createHub,
  type Hub,
  HubError,
  type ServerSnapshot,
} from "@dustbridge/mcp-core/hub";
import type { Logger } from "@dustbridge/mcp-core/logging";
import { didYouMean, inQuotes } from "@dustbridge/mcp-core/suggest";
import type { ServerSettings } from "../../settings/server-settings.ts";
import { CLIENT_INFO } from "./client-info.ts";
import { ServerView } from "./server-view.ts";

/** Every server in the settings, running or not, with the hub and the search index kept in step. */
export class ServerPool {
  readonly search = new CatalogueSearch();
  readonly #hub: Hub;
  readonly #logger: Logger;
  readonly #views = new Map<string, ServerView>();
  #snapshots: readonly ServerSnapshot[] = [];

  constructor(logger: Logger) {
    this.#logger = logger;
    this.#hub = createHub({ logger, clientInfo: CLIENT_INFO, onChange: () => this.#refresh() });
  }

  get snapshots(): readonly ServerSnapshot[] {
    return this.#snapshots;
  }

  get views(): ServerView[] {
    return [...this.#views.values()];
  }

  find(key: string): ServerView | undefined {
    return this.#views.get(key);
  }

  /** Starts the server in the background, in place of any with the same key. */
  add(server: ServerSettings): void {
    const { key, config, error, warnings } = server;
    if (error) this.#logger.error(`${key} is not started. ${error}`);
    for (const warning of warnings) this.#logger.warn(warning);
    if (config) this.#hub.add(key, config);
    this.search.forget(key);
    this.#views.set(key, new ServerView(server));
    this.#refresh();
  }

  async remove(key: string): Promise<void> {
    const { config } = this.#require(key).settings;
    this.#views.delete(key);
    this.#refresh();
    if (config) await this.#hub.remove(key);
  }

  /** The hub, if `key` names a server that it runs. Otherwise throws the reason why it does not. */
  hubFor(key: string): Hub {
    const { config, error } = this.#require(key).settings;
    if (config) return this.#hub;
    throw new HubError("unavailable", error ?? `The server "${key}" is disabled in the settings.`);
  }

  /** Resolves when each first attempt has ended, and what it found can be searched. */
  async ready(key?: string): Promise<void> {
    if (key === undefined || this.#require(key).settings.config) await this.#hub.ready(key);
    this.#refresh();
    await this.search.settled();
  }

  hideSecrets(text: string): string {
    return this.#hub.hideSecrets(text);
  }

  stop(): Promise<void> {
    return this.#hub.stop();
  }

  #require(key: string): ServerView {
    const view = this.#views.get(key);
    if (view) return view;
    throw new HubError(
      "unknown_server",
      `There is no server "${key}".${didYouMean(key, this.#views.keys(), inQuotes)}`,
    );
  }

  #refresh(): void {
    for (const source of this.#hub.servers()) {
      for (const warning of this.#views.get(source.key)?.update(source) ?? []) this.#logger.warn(warning);
    }
    this.#snapshots = this.views.map((view) => view.snapshot);
    this.search.update(this.#snapshots);
  }
}
