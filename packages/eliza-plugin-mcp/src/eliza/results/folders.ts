import { join, resolve } from "node:path";

const VARIABLES = {
  generated: "ELIZA_DATA_DIR_GENERATED",
  "uploads/agents": "ELIZA_DATA_DIR_UPLOADS_AGENTS",
  "uploads/channels": "ELIZA_DATA_DIR_UPLOADS_CHANNELS",
};

/** Eliza's data folder. Only core 1.7 exports these paths, so they are worked out as it does. */
export function dataFolder(): string {
  return resolve(process.env.ELIZA_DATA_DIR || ".eliza");
}

/** A folder that Eliza's server hands out under `/media/`, to anyone and without a key. */
export function servedFolder(name: keyof typeof VARIABLES): string {
  return resolve(process.env[VARIABLES[name]] || join(dataFolder(), "data", name));
}
