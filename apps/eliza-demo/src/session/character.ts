import { parseJson, readTextFile } from "@dustbridge/mcp-core/hub";
import { type Character, parseCharacter } from "@elizaos/core";
import { PROVIDERS } from "./providers.ts";

const FILE = "character.json";

/** The character as written, less its language model: the demo chooses that from the environment. */
export function readCharacter(secrets: Record<string, string>): Character {
  const character = parseCharacter(Object(parseJson(readTextFile(FILE, "The character"), FILE)));
  const plugins = character.plugins?.filter((name) => !PROVIDERS.some(({ plugin }) => plugin === name));
  return { ...character, plugins, secrets: { ...character.secrets, ...secrets } };
}
