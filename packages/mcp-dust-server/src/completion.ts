import { foldName } from "@dustbridge/dust-client";
import { messageOf } from "@dustbridge/mcp-core/errors";
import type { Context } from "./context.ts";
import { take } from "./results/lists.ts";

type Complete = (typed?: string, others?: { arguments?: Record<string, string> }) => Promise<string[]>;

const DOCUMENTS_TO_CHOOSE_FROM = 200;

/** There is none for conversations: it would show one caller the ids of another. */
export function createCompletions(context: Context): Record<"agent" | "source" | "document", Complete> {
  const { dust, allowList, waitMs, logger } = context;

  function from(list: (signal: AbortSignal, others: Record<string, string>) => Promise<string[]>): Complete {
    return async (typed = "", others = {}) => {
      try {
        return matching(typed, await list(AbortSignal.timeout(waitMs), others.arguments ?? {}));
      } catch (error) {
        // An error on each key press would help nobody, and the call that follows will explain it.
        logger.debug(`No completions: ${messageOf(error)}`);
        return [];
      }
    };
  }

  return {
    agent: from(async (signal) => (await allowList.list(signal)).map(({ name }) => name)),
    source: from(async (signal) =>
      (await dust.knowledge.sources({ signal })).sources.map(({ name }) => name),
    ),
    document: from(async (signal, { source }) => {
      if (!source) return [];
      const documents = dust.knowledge.documents.list(source, { pageSize: DOCUMENTS_TO_CHOOSE_FROM, signal });
      return (await take(documents, DOCUMENTS_TO_CHOOSE_FROM)).map(({ id }) => id);
    }),
  };
}

/** The earlier the match, the higher the name. */
function matching(typed: string, names: string[]): string[] {
  const wanted = foldName(typed);
  return [...new Set(names)]
    .map((name) => ({ name, at: foldName(name).indexOf(wanted) }))
    .filter(({ at }) => at >= 0)
    .sort((a, b) => a.at - b.at)
    .map(({ name }) => name);
}
