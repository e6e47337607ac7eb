import { messageOf } from "@dustbridge/mcp-core/errors";
import { createRedactor } from "@dustbridge/mcp-core/redaction";
import type { Plugin } from "@elizaos/core";
import * as z from "zod";
import { loadPlugins } from "../agent/plugins.ts";
import { standInPlugin } from "../stand-in/stand-in.ts";
import { setting, settingsUnder } from "./environment.ts";
import { PROVIDERS, type Provider } from "./providers.ts";

export interface ModelChoice {
  label: string;
  /** For the character, since not every plugin looks in the environment. */
  secrets: Record<string, string>;
  load(): Promise<Plugin>;
}

const httpFailure = z.object({ statusCode: z.number() });

export function chooseModel(): ModelChoice {
  const provider = PROVIDERS.find(({ trigger }) => setting(trigger));
  if (!provider) return { label: "rule-based stand-in", secrets: {}, load: async () => standInPlugin };
  const name = setting(provider.model);
  return {
    label: name ? `${provider.label} (${name})` : provider.label,
    secrets: settingsUnder(provider.prefix),
    load: () => loadTextModel(provider),
  };
}

/** Takes only the large text model from Eliza's plugin: a chat has no use for embeddings, and they cost. */
async function loadTextModel(provider: Provider): Promise<Plugin> {
  // Otherwise the AI SDK prints a warning for each sampling option that a model ignores.
  Object.assign(globalThis, { AI_SDK_LOG_WARNINGS: false });
  await provider.check?.();
  const [plugin] = await loadPlugins([provider.plugin]);
  const generate = plugin?.models?.TEXT_LARGE;
  if (!generate) throw new Error(`${provider.plugin} offers no text model.`);

  const answer: typeof generate = async (runtime, params) => {
    try {
      const text = await generate(runtime, params);
      if (text === provider.failureText) throw new Error("LOG_LEVEL=error shows the cause");
      return text;
    } catch (error) {
      throw new Error(explain(provider, error));
    }
  };
  return { ...plugin, models: { TEXT_LARGE: answer, TEXT_SMALL: answer } };
}

function explain({ label, trigger, address, model }: Provider, error: unknown): string {
  const status = httpFailure.safeParse(error).data?.statusCode;
  const suspects = status === 401 || status === 403 ? trigger : `${model} and ${address}`;
  const hideKey = createRedactor([setting(trigger)]);
  return `${label} gave no answer: ${hideKey(messageOf(error))}\nCheck ${suspects}.`;
}
