import {
  CLIENT_CAPABILITIES_META_KEY,
  CLIENT_INFO_META_KEY,
  type ClientCapabilities,
  type Implementation,
} from "@modelcontextprotocol/server";
import type { Call } from "../context.ts";

export const TASKS_EXTENSION = "io.modelcontextprotocol/tasks";

/** How much of a form's message a host shows: all of it, or its first lines. */
export type FormDisplay = "whole" | "cut" | "unknown";

/** By the name that the client gives. */
const FORM_DISPLAYS = new Map<string | undefined, FormDisplay>([
  ["claude-code", "cut"],
  ["eliza-plugin-mcp", "whole"],
]);

/** What the host that made a call can do. */
export interface HostAbilities {
  /** From 2026-07-28 on, a server sends no requests: it returns a form, and the client calls again. */
  asksInRounds: boolean;
  showsForms: boolean;
  formDisplay: FormDisplay;
  takesTasks: boolean;
}

/** A current client describes itself in each request, and an older one as it connects. */
export function hostOf({ request, server }: Pick<Call, "request" | "server">): HostAbilities {
  const envelope: Record<string, unknown> | undefined = request.envelope;
  const info = envelope?.[CLIENT_INFO_META_KEY] as Implementation | undefined;
  const declared = envelope?.[CLIENT_CAPABILITIES_META_KEY] as ClientCapabilities | undefined;
  const { elicitation } = declared ?? server.server.getClientCapabilities() ?? {};
  return {
    asksInRounds: declared !== undefined,
    // An empty capability means forms: it dates from before there were modes.
    showsForms: Boolean(elicitation && (elicitation.form || !elicitation.url)),
    formDisplay: FORM_DISPLAYS.get((info ?? server.server.getClientVersion())?.name) ?? "unknown",
    takesTasks: declared?.extensions?.[TASKS_EXTENSION] !== undefined,
  };
}
