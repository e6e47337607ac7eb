import { messageOf, rootCauseOf } from "@dustbridge/mcp-core/errors";
import { setting } from "./environment.ts";

/** A maker of language models, and the variables that Eliza's plugin for it reads. */
export interface Provider {
  label: string;
  plugin: string;
  prefix: string;
  /** Setting it chooses the provider. */
  trigger: string;
  address: string;
  model: string;
  /** Rejects with what to fix. */
  check?(): Promise<void>;
  /** What the plugin answers in place of throwing. */
  failureText?: string;
}

/** The first whose trigger is set is used. */
export const PROVIDERS: Provider[] = [
  {
    label: "OpenAI",
    plugin: "@elizaos/plugin-openai",
    prefix: "OPENAI_",
    trigger: "OPENAI_API_KEY",
    address: "OPENAI_BASE_URL",
    model: "OPENAI_LARGE_MODEL",
  },
  {
    label: "Anthropic",
    plugin: "@elizaos/plugin-anthropic",
    prefix: "ANTHROPIC_",
    trigger: "ANTHROPIC_API_KEY",
    address: "ANTHROPIC_BASE_URL",
    model: "ANTHROPIC_LARGE_MODEL",
  },
  {
    label: "Ollama",
    plugin: "@elizaos/plugin-ollama",
    prefix: "OLLAMA_",
    trigger: "OLLAMA_API_ENDPOINT",
    address: "OLLAMA_API_ENDPOINT",
    model: "OLLAMA_LARGE_MODEL",
    check: checkOllama,
    failureText: "Error generating text. Please try again later.",
  },
];

const OLLAMA_PLUGIN_DEFAULT = "gemma3:latest";

/** The plugin hides an Ollama that is down, and fetches gigabytes for a missing model without a word. */
async function checkOllama(): Promise<void> {
  const base = setting("OLLAMA_API_ENDPOINT")?.replace(/\/(api)?$/, "");
  const model = setting("OLLAMA_LARGE_MODEL") ?? OLLAMA_PLUGIN_DEFAULT;
  const request = { method: "POST", body: JSON.stringify({ model }), signal: AbortSignal.timeout(10_000) };
  const response = await fetch(`${base}/api/show`, request).catch((error: unknown) => {
    const cure = "Start it, or set OLLAMA_API_ENDPOINT to an address such as http://localhost:11434.";
    throw new Error(`Ollama cannot be reached (${messageOf(rootCauseOf(error))}). ${cure}`);
  });
  if (response.ok) return;
  throw new Error(`Ollama has no model ${model}. Run "ollama pull ${model}", or set OLLAMA_LARGE_MODEL.`);
}
