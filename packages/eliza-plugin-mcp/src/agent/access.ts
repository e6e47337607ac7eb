import { createHash } from "node:crypto";
import type { Tool } from "@dustbridge/mcp-core/hub";
import { type Binding, type Call, mayApprove, type Person, type PlannedCall } from "../room/room.ts";
import type { CatalogueView } from "./catalogue.ts";
import type { Ports, RoomContext, Servers } from "./ports.ts";
import type { Results } from "./results/results.ts";

/** Who may use which server, and which calls wait for a person. */

export interface Access {
  mayUse(server: string): boolean;
  catalogue(): CatalogueView;
  results: Results;
}

/** Look-ups with the same `heardAt` share one allowance of waiting for the embedding model. */
export function accessOf({ ports, roomId }: RoomContext, person: Person, heardAt?: number): Access {
  const { servers } = ports;
  // A stored job may have outlived its requester's place among the operators.
  const isOperator =
    person.standing === "operator" && servers.settings.operators.includes(person.id.toLowerCase());
  const mayUse = (server: string): boolean => isOperator || servers.policyOf(server).access === "everyone";
  return {
    mayUse,
    catalogue: () => servers.catalogueFor(mayUse, heardAt === undefined ? undefined : `${roomId}:${heardAt}`),
    results: ports.resultsFor({ roomId, personId: person.id, mayUse }),
  };
}

export function hasApprover({ settings }: Servers, { standing }: Person): boolean {
  return standing === "own_chat" || (standing !== "unverified" && settings.operators.length > 0);
}

function toolOf(servers: Servers, { kind, server, name }: Omit<Call, "arguments">): Tool | undefined {
  if (kind !== "tool") return undefined;
  const tools = servers.catalogue().find(({ key }) => key === server)?.tools;
  return tools?.find((tool) => tool.name === name);
}

export function isReadOnly(servers: Servers, call: Call): boolean {
  return call.kind !== "tool" || toolOf(servers, call)?.annotations?.readOnlyHint === true;
}

/** A call that carries one server's result to another is risky, however its tool is annotated. */
export function needsApproval(servers: Servers, call: Call, crossesServers: boolean): boolean {
  const policy = servers.policyOf(call.server);
  if (call.kind !== "tool") return crossesServers && policy.approval !== "never";
  if (policy.approval !== "auto") return policy.approval === "always";
  const hints = toolOf(servers, call)?.annotations;
  const isHarmless = hints?.readOnlyHint === true || hints?.destructiveHint === false;
  return (crossesServers || !isHarmless) && !policy.autoApprove(call.name);
}

/** A grant covers any arguments, so on a tool that passes on an approval it would let the model give them. */
export function isGrantable(servers: Servers, call: Omit<Call, "arguments">): boolean {
  const tool = toolOf(servers, call);
  const passesOnApproval = Object.keys(tool?.inputSchema.properties ?? {}).some((name) =>
    /^approved?$/i.test(name),
  );
  return tool !== undefined && servers.policyOf(call.server).approval === "auto" && !passesOnApproval;
}

export function bindingOf(servers: Servers, call: Omit<Call, "arguments">): Binding {
  const { title, description, inputSchema, outputSchema, annotations } = toolOf(servers, call) ?? {};
  const definition = JSON.stringify([title, description, inputSchema, outputSchema, annotations]);
  return {
    tool: createHash("sha256").update(definition).digest("hex"),
    entry: servers.policyOf(call.server).entryFingerprint,
  };
}

export function stillBinds(agreed: Binding, current: Binding): boolean {
  return agreed.tool === current.tool && (agreed.entry ?? current.entry) === current.entry;
}

/** Approves the call if its requester has said `always` to the tool as it is now. */
export async function withGrant(
  { grants }: Ports,
  requester: Person,
  planned: PlannedCall,
): Promise<PlannedCall> {
  const { call, gate } = planned;
  if (!gate?.isGrantable || !mayApprove(requester, requester)) return planned;
  const key = { personId: requester.id, server: call.server, name: call.name };
  const granted = await grants.read(key);
  if (!granted || !stillBinds(granted, gate.binding)) return planned;
  if (granted.entry === undefined) await grants.write(key, gate.binding);
  return { ...planned, approval: { by: requester.id, how: "always" } };
}
