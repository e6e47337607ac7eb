import { withoutSpace } from "@dustbridge/mcp-core/text";
import { isSoundTag } from "./read-tags.ts";
import { findTags, findTagsOutsideCode } from "./tag.ts";

/** Models slip into the XML that Eliza's own prompts ask for. */
const ELIZA_XML = /^(?:```\w*\s*)?<(?:response|thought|text)>/;
const THOUGHT = /<thought>[\s\S]*?(?:<\/thought>|$)/;
const TEXT = /<text>([\s\S]*?)(?:<\/text>|$)/;
const WRAPPER = /^```\w*|<\/?response>|```$/g;
/** A tag that is the whole answer counts as a call, even when it is written as code. */
const OPENING_CODE_MARK = /^`+\w*\s*(?=<mcp>(?:(?!<\/mcp>\s*`)[\s\S])*<\/mcp>\s*`*$)/i;
/** Tells a call without its tag from JSON that the person asked for. */
const CALL_KEY = /"(?:server|tool|search|read)(?:name)?"\s*:/i;

/** A step's answer: the tags in it, and its words for the person. `results` is what the model was shown. */
export function readAnswer(raw: string, results: readonly string[]): { tags: string[]; words: string } {
  const answer = raw.replace(/^\s*<think>[\s\S]*?<\/think>/, "").trim();
  const isWrapped = ELIZA_XML.test(answer);
  const spoken = isWrapped ? answer.replace(THOUGHT, "") : answer;
  const words = isWrapped ? (TEXT.exec(spoken)?.[1] ?? spoken.replace(WRAPPER, "")).trim() : spoken;
  if (isBareTag(words, results)) return { tags: [words], words };
  return {
    tags: ownTags(isWrapped ? spoken.replace(WRAPPER, "") : spoken.replace(OPENING_CODE_MARK, ""), results),
    words,
  };
}

/** A tag that the model shows as code, or quotes from one of `sources`, is part of its reply. */
export function ownTags(text: string, sources: readonly string[]): string[] {
  const planted = new Set(sources.flatMap(findTags).map(withoutSpace));
  return findTagsOutsideCode(text).filter((tag) => !planted.has(withoutSpace(tag)));
}

function isBareTag(words: string, results: readonly string[]): boolean {
  if (!CALL_KEY.test(words) || !isSoundTag(words)) return false;
  const json = withoutSpace(words.replace(WRAPPER, ""));
  return !results.some((result) => withoutSpace(result).includes(json));
}
