import type { ServerSnapshot } from "@dustbridge/mcp-core/hub";
import { quoteBrief, quoteName } from "../quoting.ts";
import { enumerate } from "./listing.ts";

const HEADING = "Servers:";
/** The most of the budget that goes to every tool's name, to what servers are for, and to their keys alone. */
const SHARES = { names: 0.78, purposes: 0.4, keys: 0.2 };
/** Characters of what a server is for. Fewer than the least would say nothing. */
const PURPOSE = { least: 24, usual: 80, most: 160 };

/**
 * Names every tool while that fits, then says what each server is for, and of very many servers gives only
 * their keys. It is the same from turn to turn, so that a provider's cache can hold it.
 */
export function directoryOf(servers: readonly ServerSnapshot[], budget: number): string {
  const withNames = (purposeLimit: number): string =>
    page(
      servers.map((server) => headOf(server) + purposeOf(server, purposeLimit) + namesOf(server, Infinity)),
    );
  const forms: [write: () => string, share: number][] = [
    [() => withNames(PURPOSE.usual), SHARES.purposes],
    [() => withNames(0), SHARES.names],
    [() => purposesOf(servers, budget * SHARES.purposes), SHARES.purposes],
  ];
  for (const [write, share] of forms) {
    const text = write();
    if (text && text.length <= budget * share) return text;
  }
  const keys = servers.map(({ key }) => quoteName(key));
  return enumerate(`${HEADING} `, keys, budget * SHARES.keys);
}

/** For servers whose tools are all shown anyway. */
export function shortDirectoryOf(servers: readonly ServerSnapshot[]): string {
  return page(servers.map((server) => headOf(server) + purposeOf(server, PURPOSE.usual)));
}

/** Some of a server's tools stand in for a purpose that it does not state. Empty when there is no room for that. */
function purposesOf(servers: readonly ServerSnapshot[], budget: number): string {
  const heads = page(servers.map(headOf));
  const room = Math.min(PURPOSE.most, Math.floor((budget - heads.length) / servers.length));
  if (room < PURPOSE.least) return "";
  return page(servers.map((server) => headOf(server) + (purposeOf(server, room) || namesOf(server, room))));
}

function page(lines: readonly string[]): string {
  return [HEADING, ...lines].join("\n");
}

function headOf({ key, status, tools }: ServerSnapshot): string {
  const state = status === "connected" ? `${tools.length} tools` : status.replaceAll("_", " ");
  return `${quoteName(key)} (${state})`;
}

/** At most `limit` characters, quotes and escapes included. */
function purposeOf({ instructions }: ServerSnapshot, limit: number): string {
  for (let length = limit - 3; instructions && length > 0; length -= 10) {
    const purpose = ` ${quoteBrief(instructions, length)}`;
    if (purpose.length <= limit) return purpose;
  }
  return "";
}

function namesOf({ tools }: ServerSnapshot, limit: number): string {
  const names = tools.map(({ name }) => quoteName(name));
  return enumerate(": ", names, limit);
}
