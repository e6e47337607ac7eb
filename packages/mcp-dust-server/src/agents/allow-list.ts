import { type Agent, DustError, foldName, type RunRef } from "@dustbridge/dust-client";
import { CallError } from "../errors.ts";
import type { DustServerOptions } from "../options.ts";

type AllowListOptions = Pick<DustServerOptions, "dust" | "defaultAgent" | "pinnedAgents" | "allowedAgents">;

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

  get isRestricted(): boolean {
    return this.#allowed !== undefined;
  }

  /** The id of the agent to ask: the one that is named, or else the default. */
  async choose(named: string | undefined, signal?: AbortSignal): Promise<string> {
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
      const isUnknown = error instanceof DustError && error.code === "not_found" && !error.status;
      throw this.isRestricted && isUnknown ? this.#refusal(named) : error;
    });
    if (await this.allows(agent, signal)) return agent;
    throw this.#refusal(named);
  }

  /** The agents that can be asked. */
  async list(signal?: AbortSignal): Promise<Agent[]> {
    const agents = await this.#options.dust.agents.list({ signal });
    const active = agents.filter(({ status }) => status === "active");
    const verdicts = await Promise.all(active.map((agent) => this.allows(agent, signal)));
    return active.filter((_, index) => verdicts[index]);
  }

  async allows({ id, name }: Pick<Agent, "id" | "name">, signal?: AbortSignal): Promise<boolean> {
    if (!this.#allowed || this.#allowed.includes(id)) return true;
    // Two agents can have names that fold alike, and an entry stands for only one of them.
    for (const entry of this.#allowed.filter((allowed) => foldName(allowed) === foldName(name))) {
      if ((await this.#options.dust.agents.find(entry, { signal })).id === id) return true;
    }
    return false;
  }

  /** Throws unless the run is that of an allowed agent. */
  async checkRun({ conversationId, messageId }: RunRef, signal?: AbortSignal): Promise<void> {
    if (!this.#allowed) return;
    for await (const message of this.#options.dust.conversations.messages(conversationId, { signal })) {
      if (message.id !== messageId || message.role !== "agent") continue;
      if (await this.allows({ id: message.agentId, name: message.author }, signal)) return;
      throw this.#refusal(message.author);
    }
    throw new CallError("bad_argument", `Conversation ${conversationId} has no answer ${messageId}.`);
  }

  #refusal(named: string): CallError {
    const choices = this.#allowed?.join(", ") || "none";
    const problem = `${JSON.stringify(named)} is not an agent that this server may use`;
    return new CallError("agent_not_allowed", `${problem}. Its allow-list has: ${choices}.`);
  }
}
