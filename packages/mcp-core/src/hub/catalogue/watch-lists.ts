import { backoffDelay, sleep } from "../../backoff.ts";
import type { Connection } from "../connection/connection.ts";
import { RECONNECT_BACKOFF } from "../limits.ts";
import { endsWithin } from "../waiting.ts";
import type { ListKind } from "./list-kinds.ts";

type Capability = ListKind["capability"];

const CAPABILITIES: Capability[] = ["tools", "resources", "prompts"];
const ACKNOWLEDGEMENT_MS = 1_000;

/** Resolves once changes will be heard, so that none falls between that and the first reading. */
export async function watchLists(
  { client, retired }: Connection,
  onStale: (capability: Capability) => void,
): Promise<void> {
  for (const capability of CAPABILITIES) {
    client.setNotificationHandler(`notifications/${capability}/list_changed`, () => onStale(capability));
  }
  const changing = CAPABILITIES.filter(
    (capability) => client.getServerCapabilities()?.[capability]?.listChanged,
  );
  if (client.getProtocolEra() !== "modern" || changing.length === 0) return;

  // In 2026-07-28 changes come only on an open subscription, which the SDK does not renew.
  const filter = Object.fromEntries(changing.map((capability) => [`${capability}ListChanged`, true]));
  const firstTry = Promise.withResolvers<void>();
  const stayListening = async (): Promise<never> => {
    for (let drops = 1; ; drops++) {
      const startedAt = Date.now();
      const subscription = await client.listen(filter, { signal: retired }).catch(() => undefined);
      if (subscription) changing.forEach(onStale);
      firstTry.resolve();
      await subscription?.closed;
      if (subscription && Date.now() - startedAt > RECONNECT_BACKOFF.maxMs / 2) drops = 1;
      await sleep(backoffDelay(drops, RECONNECT_BACKOFF), retired);
    }
  };
  // It ends by rejecting, when the connection retires.
  stayListening().catch(() => {});
  await endsWithin(ACKNOWLEDGEMENT_MS, firstTry.promise);
}
