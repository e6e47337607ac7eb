import * as z from "zod";
import { createCache } from "../cache.ts";
import { hasCode } from "../errors.ts";
import { maybe, textOrEmpty } from "../http/loose.ts";
import { path } from "../http/path.ts";
import type { Transport } from "../http/transport.ts";
import { ambiguousName, matchName, unknownName } from "../names.ts";
import type { CallOptions } from "../options.ts";

export interface Agent {
  id: string;
  name: string;
  description: string;
  /** `active`, or the reason why it cannot be asked. */
  status: string;
  /** `global` for an agent that is built into Dust. */
  scope: string;
  model?: string;
}

export interface Agents {
  /** Every agent that the key can see. Dust sends them in one reply. */
  list(options?: CallOptions): Promise<Agent[]>;
  /** Dust's search by name. It leaves out the built-in agents. */
  search(query: string, options?: CallOptions): Promise<Agent[]>;
  get(id: string, options?: CallOptions): Promise<Agent>;
  /** By id, or by name in any case, with or without spaces and `@`. The error suggests near misses. */
  find(nameOrId: string, options?: CallOptions): Promise<Agent>;
}

const agent = z
  .object({
    sId: z.string(),
    name: z.string(),
    description: textOrEmpty,
    status: z.string().catch("active"),
    scope: textOrEmpty,
    model: maybe(z.object({ modelId: z.string() })),
  })
  .transform(({ sId, model, ...rest }): Agent => ({ id: sId, ...rest, model: model?.modelId }));
const agentList = z
  .object({ agentConfigurations: z.array(agent) })
  .transform((reply) => reply.agentConfigurations);
const oneAgent = z.object({ agentConfiguration: agent }).transform((reply) => reply.agentConfiguration);

const ROUTE = "assistant/agent_configurations";

export function createAgents(http: Transport): Agents {
  // A user's default view leaves out agents that they may still ask.
  const directory = createCache((signal) =>
    http.json({ path: ROUTE, query: { view: "all" }, signal }, agentList),
  );

  async function get(id: string, { signal }: CallOptions = {}): Promise<Agent> {
    return http.json({ path: ROUTE + path`/${id}`, signal }, oneAgent);
  }

  async function find(typed: string, { signal }: CallOptions = {}): Promise<Agent> {
    const cached = pick(typed, await directory.get(signal));
    if (cached) return cached;
    const agents = await directory.refresh(signal);
    // An unpublished agent is in no list, yet an admin key can read it by id.
    return (
      pick(typed, agents) ??
      get(typed.trim(), { signal }).catch((error: unknown) => {
        throw hasCode(error, "not_found", "invalid_request") ? unknownName("agent", typed, agents) : error;
      })
    );
  }

  return {
    get,
    find,
    list: async ({ signal } = {}) => [...(await directory.refresh(signal))],
    search: (q, { signal } = {}) => http.json({ path: `${ROUTE}/search`, query: { q }, signal }, agentList),
  };
}

function pick(typed: string, agents: Agent[]): Agent | undefined {
  const matches = matchName(typed, agents);
  const active = matches.filter((match) => match.status === "active");
  if (active.length > 1) throw ambiguousName("agent", typed, active);
  return active[0] ?? matches[0];
}
