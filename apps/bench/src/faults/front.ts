import type { Replica } from "./replica.ts";

/** Names the replica that served a response, so that the run can tell when an answer changed hands. */
export const REPLICA_HEADER = "x-replica";

/** The one address at which callers reach both replicas. */
export interface Front extends AsyncDisposable {
  url: URL;
  fetch(url: string | URL, init?: RequestInit): Promise<Response>;
}

/** What spreads calls over the replicas. */
export interface Balancer {
  replicaPorts: number[];
  open(replicas: readonly Replica[]): Promise<Front>;
}
