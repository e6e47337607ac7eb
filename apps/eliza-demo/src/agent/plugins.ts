import type { Plugin } from "@elizaos/core";
import * as core from "@elizaos/core";

/** Eliza's loader, which its Node build exports and its type declarations leave out. */
const { loadPlugin, resolvePlugins } = core as unknown as {
  loadPlugin(plugin: string | Plugin): Promise<Plugin | null>;
  resolvePlugins(plugins: Plugin[]): Promise<Plugin[]>;
};

/** Loads plugins and their dependencies. Eliza alone would log a failure and go on without the plugin. */
export async function loadPlugins(wanted: readonly (string | Plugin)[]): Promise<Plugin[]> {
  return resolvePlugins(await Promise.all(wanted.map(loadOrThrow)));
}

async function loadOrThrow(wanted: string | Plugin): Promise<Plugin> {
  const plugin = await loadPlugin(wanted);
  if (plugin) return plugin;
  const name = typeof wanted === "string" ? wanted : wanted.name;
  throw new Error(`Eliza could not load ${name}. Is it installed and built? LOG_LEVEL=warn shows the cause.`);
}
