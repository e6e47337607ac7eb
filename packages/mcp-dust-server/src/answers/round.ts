import type { Pause, Run } from "@dustbridge/dust-client";
import { createRequestStateCodec, type RequestStateCodec } from "@modelcontextprotocol/server";

/** A pause that a reply can settle. */
export type OpenPause = Exclude<Pause, { kind: "sign_in" }>;

/** What a client hands back with the person's reply, so that the repeated call starts no second run. */
export interface Round {
  version: 1;
  /** The mark of the OAuth subject that it was given to, or else empty. The first release wrote none. */
  owner?: string;
  number: number;
  run: Run;
  /** Always an approval, but for the states of releases that had forms for questions. */
  pause: OpenPause;
}

/** A state that has expired takes the run's ids with it, so it outlasts a prompt left open over a weekend. */
const LIFETIME_SECONDS = 7 * 24 * 60 * 60;

export function createRoundCodec(key: Uint8Array): RequestStateCodec<Round> {
  const codec = createRequestStateCodec<Round>({ key, ttlSeconds: LIFETIME_SECONDS });
  return {
    mint: (round) => codec.mint({ owner: "", ...round }),
    async verify(state, context) {
      const round = await codec.verify(state, context);
      if (round.version !== 1) throw new Error("It comes from a newer release of this server.");
      return round;
    },
  };
}
