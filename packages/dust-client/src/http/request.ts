import type { Settings } from "../options.ts";
import { path } from "./path.ts";

export interface DustRequest {
  method?: "GET" | "POST" | "PATCH" | "DELETE";
  /** Relative to the workspace, or a URL on Dust's own origin. */
  path: string;
  query?: Record<string, string | number | string[] | undefined>;
  headers?: Record<string, string>;
  json?: unknown;
  file?: File;
  /** Whether sending it twice is harmless. Default: true for all but POST. */
  repeatable?: boolean;
  /** Leaves the reply's body to the caller, outside the timeout. */
  isStream?: boolean;
  /** Refuses a longer reply. */
  maxBytes?: number;
  timeoutMs?: number;
  maxRateLimitWaitMs?: number;
  signal?: AbortSignal;
  /** Once on the wire it outlives `signal`, so that the client learns what it started. */
  startsRun?: boolean;
}

export function isRepeatable({ method, repeatable }: DustRequest): boolean {
  return repeatable ?? method !== "POST";
}

export function urlOf(request: DustRequest, { baseUrl, workspaceId }: Settings): URL {
  const url = new URL(request.path, baseUrl + path`/api/v1/w/${workspaceId}/`);
  for (const [name, value] of Object.entries(request.query ?? {})) {
    for (const item of [value ?? []].flat()) url.searchParams.append(name, String(item));
  }
  return url;
}
