import { existsSync } from "node:fs";
import { nearMisses } from "@dustbridge/mcp-core/suggest";
import { DEFINITIONS, type Definition, SETTINGS, type SettingKey, type Settings } from "./definitions.ts";
import { findGiven, type Sources } from "./sources.ts";

const UNEXPANDED = /\$\{[^}]{0,200}\}|^\$[A-Z_]+$|^%[A-Z_]+%$/;
const API_KEY = /^sk-(?=[a-z]*\d)[a-z\d]{6,}$/i;
const EXAMPLE = /^(your_[a-z_]+|(sk-)?your-[a-z-]+|<[a-z _-]+>)$/i;

/** Catches text that no one meant as a value, before a schema can accept it or blame the wrong thing. */
export function mistakeIn(text: string, { secret }: Pick<Definition, "secret">): string | undefined {
  const placeholder = UNEXPANDED.exec(text)?.[0];
  if (placeholder) {
    return `holds ${placeholder}, which nothing filled in. Set that variable where the server starts, or write the value itself`;
  }
  if (EXAMPLE.test(text)) return `is still the example value "${text}". Put your own value there`;
  // Other settings are logged, shown to models and looked up in DNS.
  if (!secret && API_KEY.test(text)) return "holds an API key, which belongs in DUST_API_KEY";
  return text.includes("\ufffd") ? "holds a character that is not UTF-8. Save the file as UTF-8" : undefined;
}

/** A variable that we do not read, and that looks like a slip for `variable`. */
function misspellingOf(variable: string, { env, file }: Sources): string | undefined {
  const known = new Set(SETTINGS.map(([, definition]) => definition.variable));
  const strangers = Object.keys({ ...env, ...file?.variables }).filter(
    (name) => /dust|mcp/i.test(name) && !known.has(name),
  );
  return nearMisses(variable, strangers)[0];
}

export function describeSkippedFile({ file }: Sources): string | undefined {
  if (file || !existsSync(".env")) return undefined;
  return "The .env in this folder was not read, since the environment has DUST_API_KEY. To use it, add --env-file .env.";
}

export function describeMissing({ variable = "", description }: Definition, sources: Sources): string {
  const where = sources.file
    ? `in the environment or in ${sources.file.path}`
    : "in the server's environment";
  const misspelt = misspellingOf(variable, sources);
  const hint = misspelt ? `Is ${misspelt} a slip for it?` : describeSkippedFile(sources);
  return [`${variable} is not set ${where}. ${description}.`, hint].filter(Boolean).join(" ");
}

/** Ignoring one of these would leave the server more open than its owner meant. */
export function misspeltLimits(sources: Sources): string[] {
  return [DEFINITIONS.readOnly, DEFINITIONS.allowedAgents].flatMap((definition) => {
    const misspelt = !findGiven(definition, sources) && misspellingOf(definition.variable, sources);
    return misspelt ? `${misspelt} is not a setting. Rename it to ${definition.variable}, or remove it.` : [];
  });
}

/** Settings that are each valid, but not together. */
export function conflictsIn(settings: Settings): string[] {
  const problems: string[] = [];
  if (settings.http && settings.allowedDirs.length > 0) {
    problems.push("--allow-dir cannot be used with --http: remote callers could read this machine's files.");
  }
  // Half an OAuth set-up must not quietly leave the endpoint open.
  const needed: SettingKey[] = ["oauthIssuer", "oauthJwksUrl"];
  const isWanted = [...needed, "oauthAudience" as const, "oauthScopes" as const].some((key) => settings[key]);
  for (const key of settings.http && isWanted ? needed : []) {
    const { variable, description }: Definition = DEFINITIONS[key];
    if (!settings[key]) problems.push(`${variable} is not set, and OAuth needs it. ${description}.`);
  }
  return problems;
}
