import { WORKSPACE_CREATED_AT } from "../identity.ts";
import type { NewIds } from "../random.ts";
import type { Turn } from "./turn.ts";

export interface AgentDefinition {
  name: string;
  sId?: string;
  description?: string;
  instructions?: string;
  /** Default `visible`. `global` is a built-in agent, and `hidden` an unpublished one. */
  scope?: "visible" | "global" | "hidden";
  /** Default `active`. Any other makes the agent unlisted and inaccessible. */
  status?: string;
  /** Plays one run. Returning ends it in success, and throwing in `agent_error`. */
  run(turn: Turn): unknown;
}

export interface Agent {
  configuration: Required<Pick<AgentDefinition, "sId" | "name" | "scope" | "status">> &
    Record<string, unknown>;
  run: AgentDefinition["run"];
}

export function createAgent(definition: AgentDefinition, newIds: NewIds): Agent {
  const { id, sId } = newIds();
  return {
    run: definition.run,
    configuration: {
      id,
      sId: definition.sId ?? sId,
      version: 0,
      versionCreatedAt: new Date(WORKSPACE_CREATED_AT).toISOString(),
      versionAuthorId: null,
      name: definition.name,
      description: definition.description ?? "",
      instructions: definition.instructions ?? null,
      pictureUrl: "https://example.com/avatars/agent.png",
      status: definition.status ?? "active",
      scope: definition.scope ?? "visible",
      userFavorite: false,
      model: { providerId: "openai", modelId: "gpt-5", temperature: 0.7 },
      maxStepsPerRun: 64,
      templateId: null,
      requestedSpaceIds: [],
    },
  };
}
