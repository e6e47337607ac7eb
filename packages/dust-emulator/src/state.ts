import type { Conversation } from "./conversations/conversation.ts";
import { FaultBoard } from "./faults/faults.ts";
import type { StoredFile } from "./files/file.ts";
import { createSource, type Source } from "./knowledge/sources.ts";
import { DUST_TIMING, type EmulatorOptions, type Timing } from "./options.ts";
import { idGenerator, type NewIds, seededRandom } from "./random.ts";
import { type Agent, createAgent } from "./runs/agent.ts";
import type { RunRecord } from "./runs/run.ts";
import type { Pacing } from "./runs/turn.ts";
import { sampleAgents } from "./workspace/agents.ts";
import { SAMPLE_SOURCES } from "./workspace/sources.ts";

/** Everything that one emulator holds. */
export interface State {
  url: string;
  storageUrl: string;
  timing: Timing;
  pacing: Pacing;
  newIds: NewIds;
  faults: FaultBoard;
  agents: Map<string, Agent>;
  sources: Source[];
  conversations: Map<string, Conversation>;
  files: Map<string, StoredFile>;
  runs: RunRecord[];
}

export function createState(options: EmulatorOptions, origins: Pick<State, "url" | "storageUrl">): State {
  const { seed = 1, documents, extraSources = [], extraAgents = [] } = options;
  const newIds = idGenerator(seed);
  const folder = documents && [{ name: "Documents", documents }];
  const sources = [...(options.sources ?? folder ?? SAMPLE_SOURCES), ...extraSources].map((source) =>
    createSource(source, newIds),
  );
  const agents = [...(options.agents ?? sampleAgents(sources)), ...extraAgents].map((agent) =>
    createAgent(agent, newIds),
  );
  return {
    ...origins,
    timing: { ...DUST_TIMING, ...options.timing },
    pacing: options.pacing ?? {},
    newIds,
    faults: new FaultBoard(seededRandom(seed)),
    agents: new Map(agents.map((agent) => [agent.configuration.sId, agent])),
    sources,
    conversations: new Map(),
    files: new Map(),
    runs: [],
  };
}
