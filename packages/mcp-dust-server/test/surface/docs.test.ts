import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { Tool } from "@modelcontextprotocol/client";
import { expect, test } from "vitest";
import { folderWith } from "../support/folder.ts";
import { scene } from "./scene.ts";

const PAGE = fileURLToPath(new URL("../../../../docs/tools.md", import.meta.url));

interface Schema {
  type?: string | string[];
  description?: string;
  enum?: string[];
  anyOf?: Schema[];
  items?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
}

function typeOf({ type, anyOf, items, properties = {}, required = [], enum: values }: Schema): string {
  if (values) return values.join(" \\| ");
  if (anyOf) return anyOf.map(typeOf).join(" \\| ");
  if (items) return `${typeOf(items)}[]`;
  const fields = Object.keys(properties).map((name) => (required.includes(name) ? name : `${name}?`));
  return fields.length > 0 ? `{ ${fields.join(", ")} }` : `${type}`;
}

function tableOf(heading: string, { properties = {}, required = [] }: Schema) {
  const rows = Object.entries(properties).map(
    ([name, field]) =>
      `| \`${name}${required.includes(name) ? "" : "?"}\` | \`${typeOf(field)}\` | ${field.description ?? ""} |`,
  );
  return [`| ${heading} | Type | Notes |`, "|---|---|---|", ...rows].join("\n");
}

function sectionOf({ name, description, annotations, inputSchema, outputSchema }: Tool) {
  const kind = annotations?.readOnlyHint
    ? "read-only"
    : annotations?.destructiveHint
      ? "destructive"
      : "non-destructive";
  const output = outputSchema as Schema;
  const returns = !output
    ? "the [file](#files)"
    : output.properties?.citations
      ? "an [answer](#answers)"
      : `\`${typeOf(output)}\``;
  return [
    `### \`${name}\``,
    description,
    tableOf("Argument", inputSchema as Schema),
    `Annotated ${kind}. Returns ${returns}.`,
  ].join("\n\n");
}

test("docs/tools.md shows the schemas that the server lists (update it with `vitest -u`)", async () => {
  const { tools } = await scene({
    env: { DUST_AGENT_NAME: "SystemsThinking" },
    args: ["--toolsets", "all", "--allow-dir", folderWith()],
  });
  const generated = {
    answer: tableOf("Field", tools[0]?.outputSchema as Schema),
    tools: tools.map(sectionOf).join("\n\n"),
  };
  const page = readFileSync(PAGE, "utf8").replace(
    /(<!-- generated: (answer|tools) -->).*?(<!-- end -->)/gs,
    (_, start, name: keyof typeof generated, end) => `${start}\n${generated[name]}\n${end}`,
  );
  await expect(page).toMatchFileSnapshot(PAGE);
});
