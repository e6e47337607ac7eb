import type { Content } from "@elizaos/core";
import { isSoundTag } from "../../agent/tags/read-tags.ts";
import type { CallKind } from "../../room/room.ts";
import { type Handover, isOwnAction, type Mode } from "./mode.ts";
import { mayHaveLostEntities } from "./plan.ts";

const ONLY_TALK = /^(REPLY|IGNORE|NONE)$/i;

/** Eliza's default on every core: the planner is asked once, and the job then takes its own steps. */
export function singlePass(turn: Handover): Mode {
  const hasTag = (plan: Content): boolean => turn.tagsIn(plan).some(isSoundTag);
  const start = (kind: CallKind, plan: Content | undefined): Promise<void> => {
    const tags = plan ? turn.tagsIn(plan) : [];
    return turn.start(kind, mayHaveLostEntities(turn.text, tags) ? [] : tags);
  };
  return {
    channel: "tag",

    /** A valid tag is run, whichever actions the planner named. A REPLY beside it would cost a model call and guess at the result. */
    beforeActions(plan) {
      const named = plan.actions ?? [];
      const namesOwn = named.some(isOwnAction);
      if (!namesOwn && !hasTag(plan)) return;
      plan.actions = [...named.filter((name) => !ONLY_TALK.test(name)), ...(namesOwn ? [] : ["CALL_TOOL"])];
    },

    async act(kind, plan) {
      await start(kind, plan);
      return turn.actionResult();
    },

    /** For a lone REPLY, Eliza runs no action at all. */
    async replaces(reply) {
      if (!reply.simple || !reply.text || !hasTag(reply)) return false;
      turn.takeOver(reply);
      await start("tool", reply);
      return true;
    },

    end: async () => turn.job,
  };
}
