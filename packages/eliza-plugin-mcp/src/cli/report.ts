import type { ServerSnapshot, Tool } from "@dustbridge/mcp-core/hub";
import { clip, collapseSpace } from "@dustbridge/mcp-core/text";
import { CLIENT_INFO } from "../eliza/service/client-info.ts";

const WIDTH = 100;
const WIDEST_NAME = 40;

/** One server's state, errors and tools. Only the first line starts at the margin, so no server can forge another's. */
export function reportServer(server: ServerSnapshot, file: string): string {
  const { key, title, status, error, warnings, tools } = server;
  const name = title === key ? key : `${key} (${collapseSpace(title)})`;
  const state =
    status === "connected"
      ? `connected, ${countsOf(server)}`
      : status.replace("needs_sign_in", "needs sign-in");
  const notes = [...(error ? [`error: ${error}`] : []), ...warnings.map((warning) => `warning: ${warning}`)];
  if (status === "needs_sign_in") notes.push(`run: ${CLIENT_INFO.name} login ${key} ${file}`);
  const details = [...notes.flatMap((note) => note.split("\n")), ...toolLines(tools)];
  return [`${name}: ${state}`, ...details].join("\n  ");
}

function countsOf({ tools, resources, resourceTemplates, prompts }: ServerSnapshot): string {
  return Object.entries({
    tool: tools,
    resource: resources,
    "resource template": resourceTemplates,
    prompt: prompts,
  })
    .filter(([noun, { length }]) => length > 0 || noun === "tool")
    .map(([noun, { length }]) => `${length} ${noun}${length === 1 ? "" : "s"}`)
    .join(", ");
}

function toolLines(tools: readonly Tool[]): string[] {
  const column = Math.min(
    WIDEST_NAME,
    tools.reduce((widest, { name }) => Math.max(widest, name.length), 0),
  );
  return tools.map(({ name, description = "" }) => {
    const about = clip(collapseSpace(description), WIDTH - column - 4);
    return `${collapseSpace(name).padEnd(column)}  ${about}`.trimEnd();
  });
}
