import { delimiter, dirname, join } from "node:path";
import { parseJson, readTextFile } from "@dustbridge/mcp-core/hub";
import { type Character, parseCharacter } from "@elizaos/core";
import { PROVIDERS } from "./providers.ts";

const FOLDER = join(import.meta.dirname, "../..");
const FILE = join(FOLDER, "character.json");

/** The character's paths are relative to its folder, and its `node` should be the one that runs this. */
export function enterCharacterFolder(): void {
  process.chdir(FOLDER);
  process.env.PATH = [dirname(process.execPath), process.env.PATH].filter(Boolean).join(delimiter);
}

/** The character as written, with more `servers` and less its language model, which the environment chooses. */
export function readCharacter(secrets: Record<string, string>, servers: Record<string, object>): Character {
  const character = parseCharacter(Object(parseJson(readTextFile(FILE, "The character"), FILE)));
  const plugins = character.plugins?.filter((name) => !PROVIDERS.some(({ plugin }) => plugin === name));
  const mcp = Object(character.settings?.mcp);
  const settings = { ...character.settings, mcp: { ...mcp, servers: { ...mcp.servers, ...servers } } };
  return { ...character, plugins, settings, secrets: { ...character.secrets, ...secrets } };
}
