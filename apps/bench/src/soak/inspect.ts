import { Session } from "node:inspector/promises";
import { setImmediate } from "node:timers/promises";

/** Opens V8's inspector on this very process. No port is involved. */
export async function inspect<Result>(use: (session: Session) => Promise<Result>): Promise<Result> {
  const session = new Session();
  session.connect();
  try {
    return await use(session);
  } finally {
    // Disconnecting inside the inspector's own callback would deadlock.
    await setImmediate();
    session.disconnect();
  }
}
