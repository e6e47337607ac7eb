export { type Emulator, startEmulator } from "./emulator.ts";
export type { ActiveFault, Fault, FaultScope, Faults } from "./faults/faults.ts";
export type { Download } from "./files/storage.ts";
export type { LoggedRequest } from "./http/request-log.ts";
export type { DocumentDefinition, SourceDefinition, TableDefinition } from "./knowledge/sources.ts";
export type { EmulatorOptions } from "./options.ts";
export type { AgentDefinition } from "./runs/agent.ts";
export type { RunRecord } from "./runs/run.ts";
export type { OutputBlock, Turn } from "./runs/turn.ts";
