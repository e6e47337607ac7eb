import { type Agent, type DustClient, DustError, foldName, type RunRef } from "@dustbridge/dust-client";
import { CallError } from "../errors.ts";
import type { DustServerOptions } from "../options.ts";

type AllowListOptions = Pick<DustServerOptions, "dust" | "defaultAgent" | "pinnedAgents" | "allowedAgents">;

/** Conversations are read through the caller's own client, which may not reach them all. */
interface Access {
  dust: DustClient;
  signal?: AbortSignal;
}

/** Which agents this server may start or steer. */
export class AgentAllowList {
  readonly #options: AllowListOptions;
  /** Names and ids as the operator wrote them, or nothing when every agent is allowed. */
  readonly #allowed: string[] | undefined;

  constructor(options: AllowListOptions) {
    const { allowedAgents, defaultAgent, pinnedAgents } = options;
    const byDefault = defaultAgent?.id ?? defaultAgent?.name ?? [];
    this.#options = options;
    this.#allowed = allowedAgents && [...new Set([allowedAgents, pinnedAgents, byDefault].flat())];
  }

  /** The id of the agent to ask: the one that is named, the last one addressed in a follow-up, or the default. */
  async choose(
    named: string | undefined,
    { conversationId, dust = this.#options.dust, signal }: Partial<Access> & { conversationId?: string } = {},
  ): Promise<string> {
    const last = conversationId && !named?.trim() && (await lastAddressed(conversationId, { dust, signal }));
    if (last) return this.#admit(last, signal);
    const { id, name } = this.#options.defaultAgent ?? {};
    const wanted = named?.trim() || name;
    if (id && (wanted === name || wanted === id)) return id;
    if (wanted) return (await this.find(wanted, signal)).id;
    const cure = "Pass `agent` with a name from list_agents, or set DUST_AGENT_NAME on the server.";
    throw new CallError("agent_required", `No agent is named and there is no default agent. ${cure}`);
  }

  async find(named: string, signal?: AbortSignal): Promise<Agent> {
    const agent = await this.#options.dust.agents.find(named, { signal }).catch((error: unknown) => {
      // Its suggestions would name agents that cannot be asked here.
      throw this.#allowed && isMissingFromReply(error) ? this.#refusal(named) : error;
    });
    if (await this.#allows(agent, signal)) return agent;
    throw this.#refusal(named);
  }

  /** The agents that can be asked. */
  async list(signal?: AbortSignal): Promise<Agent[]> {
    const agents = await this.#options.dust.agents.list({ signal });
    const active = agents.filter(({ status }) => status === "active");
    const verdicts = await Promise.all(active.map((agent) => this.#allows(agent, signal)));
    return active.filter((_, index) => verdicts[index]);
  }

  async #allows({ id, name }: Pick<Agent, "id" | "name">, signal?: AbortSignal): Promise<boolean> {
    if (!this.#allowed || this.#allowed.includes(id)) return true;
    // Two agents can have names that fold alike, and an entry stands for only one of them.
    for (const entry of this.#allowed.filter((allowed) => foldName(allowed) === foldName(name))) {
      if ((await this.#options.dust.agents.find(entry, { signal })).id === id) return true;
    }
    return false;
  }

  /** Throws unless an allowed agent was asked. One that it hands over to counts as its sub-agent. */
  async checkRun(run: RunRef, { dust, signal }: Access): Promise<void> {
    if (this.#allowed) await this.#admit(await dust.runs.addressee(run, { signal }), signal);
  }

  async #admit(agent: Pick<Agent, "id" | "name">, signal?: AbortSignal): Promise<string> {
    if (await this.#allows(agent, signal)) return agent.id;
    throw this.#refusal(agent.name);
  }

  #refusal(named: string): CallError {
    const choices = this.#allowed?.join(", ") || "none";
    const problem = `${JSON.stringify(named)} is not an agent that this server may use`;
    return new CallError("agent_not_allowed", `${problem}. Its allow-list has: ${choices}.`);
  }
}

/** Nothing if no agent has been asked there yet. */
function lastAddressed(
  conversationId: string,
  { dust, signal }: Access,
): Promise<Pick<Agent, "id" | "name"> | undefined> {
  return dust.runs.addressee({ conversationId }, { signal }).catch((error: unknown) => {
    if (isMissingFromReply(error)) return undefined;
    throw error;
  });
}

/** Dust itself refused nothing: its reply just lacks what was looked for. */
function isMissingFromReply(error: unknown): boolean {
  return error instanceof DustError && error.code === "not_found" && !error.status;
}
