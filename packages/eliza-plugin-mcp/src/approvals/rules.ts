import { createHash } from "node:crypto";
import type { Tool } from "@dustbridge/mcp-core/hub";
import type { McpService } from "../eliza/service/mcp-service.ts";
import type { Call, Person } from "../storage/records.ts";

export function isOperator(service: McpService, personId: string): boolean {
  return service.settings.operators.includes(personId.toLowerCase());
}

export function mayUse(service: McpService, server: string, personId: string): boolean {
  return service.policyOf(server).access === "everyone" || isOperator(service, personId);
}

/** Roles are no guide here: Eliza makes whoever opens a direct chat its owner. */
export function mayApprove(service: McpService, person: Person, requester: Person): boolean {
  if (service.settings.operators.length > 0) return isOperator(service, person.id);
  return person.id === requester.id && person.inOwnChat && requester.inOwnChat;
}

export function hasApprover(service: McpService, requester: Person): boolean {
  return service.settings.operators.length > 0 || requester.inOwnChat;
}

function toolOf(service: McpService, { kind, server, name }: Call): Tool | undefined {
  if (kind !== "tool") return undefined;
  const tools = service.catalogue().find(({ key }) => key === server)?.tools;
  return tools?.find((tool) => tool.name === name);
}

export function isReadOnly(service: McpService, call: Call): boolean {
  return call.kind !== "tool" || toolOf(service, call)?.annotations?.readOnlyHint === true;
}

export function needsApproval(service: McpService, call: Call): boolean {
  if (call.kind !== "tool") return false;
  const policy = service.policyOf(call.server);
  if (policy.approval !== "auto") return policy.approval === "always";
  const hints = toolOf(service, call)?.annotations;
  return !(hints?.readOnlyHint === true || hints?.destructiveHint === false || policy.autoApprove(call.name));
}

/** `always` covers any arguments, so on a tool that carries approvals it would let the model give them. */
export function mayBeGranted(service: McpService, call: Call): boolean {
  const parameters = Object.keys(toolOf(service, call)?.inputSchema.properties ?? {});
  return !parameters.some((name) => /^approved?$/i.test(name));
}

export function fingerprintOf(service: McpService, call: Call): string {
  const { title, description, inputSchema, outputSchema, annotations } = toolOf(service, call) ?? {};
  const definition = JSON.stringify([title, description, inputSchema, outputSchema, annotations]);
  return createHash("sha256").update(definition).digest("hex");
}
