import { readFileSync } from "node:fs";
import { join } from "node:path";
import manifest from "../package.json" with { type: "json" };
import { type Definition, GENERAL_SETTINGS, HTTP_SETTINGS } from "../src/settings/definitions.ts";

const code = (text: string | undefined): string => (text ? `\`${text}\`` : "");

function cellsOf({
  variable,
  flag,
  argument,
  required,
  default: initial,
  description,
}: Definition): string[] {
  const spelling = flag && `--${flag}${argument ? ` <${argument}>` : ""}`;
  return [code(variable), code(spelling), required ? "required" : code(initial), description];
}

/** Replaces the table that follows the page's marker. */
function withSettingsTable(path: string, settings: Definition[]): string {
  const head = ["Variable", "Flag", "Default", "Meaning"];
  const rows = [head, head.map(() => "---"), ...settings.map(cellsOf)];
  const table = rows.map((cells) => `| ${cells.join(" | ")} |`).join("\n");
  const page = readFileSync(path, "utf8");
  const markedTable = /(<!-- settings: .* -->\n)(\|.*\n)*/;
  if (!markedTable.test(page)) throw new Error(`${path} has lost its "<!-- settings: … -->" marker.`);
  return page.replace(markedTable, (_all, marker) => `${marker}${table}\n`);
}

function envExample(): string {
  const entries = [...GENERAL_SETTINGS, ...HTTP_SETTINGS].flatMap(
    ({ variable, required, default: initial = "", description, http }) => {
      if (!variable) return [];
      const line = required
        ? `${variable}=${variable.replace("DUST", "your").toLowerCase()}`
        : `# ${variable}=${initial}`;
      return `# ${description}${http ? " (with --http)" : ""}.\n${line}\n`;
    },
  );
  return ["# Copy this file to .env, fill it in, and check it with the doctor command.\n", ...entries].join(
    "\n",
  );
}

/** The server's entry in the MCP registry. */
function serverJson(): string {
  const { mcpName: name, name: identifier, version, description } = manifest;
  const environmentVariables = GENERAL_SETTINGS.filter(({ variable }) => variable).map((setting) => ({
    name: setting.variable,
    description: setting.description,
    isRequired: setting.required,
    isSecret: setting.secret,
    default: setting.default || undefined,
  }));
  const entry = {
    $schema: "https://static.modelcontextprotocol.io/schemas/2025-12-11/server.schema.json",
    name,
    description,
    version,
    packages: [
      { registryType: "npm", identifier, version, transport: { type: "stdio" }, environmentVariables },
    ],
  };
  return `${JSON.stringify(entry, null, 2)}\n`;
}

/** Each file that repeats the settings or the version, with the text that it should hold. */
export function derivedFiles(): [path: string, text: string][] {
  const at = (path: string): string => join(import.meta.dirname, "..", path);
  const [server, deployment] = [at("../../docs/server.md"), at("../../docs/deployment.md")];
  return [
    [at(".env.example"), envExample()],
    [at("server.json"), serverJson()],
    [server, withSettingsTable(server, GENERAL_SETTINGS)],
    [deployment, withSettingsTable(deployment, HTTP_SETTINGS)],
  ];
}
