import { hasCode } from "../errors.ts";
import type { DustRequest } from "./request.ts";

type Open = (request: DustRequest) => Promise<Response>;

/**
 * Dust redirects every stream to the same path under another root. Going straight there saves each later
 * answer a round trip before its first token. A root that fails is forgotten, since Dust may have moved it.
 */
export function skipKnownRedirect(open: Open, baseUrl: string): Open {
  let root: string | undefined;

  async function openAndLearn(request: DustRequest): Promise<Response> {
    const response = await open(request);
    const [landed = ""] = response.url.split("?");
    const isSamePath = landed.startsWith(`${baseUrl}/`) && landed.endsWith(`/${request.path}`);
    if (isSamePath) root = landed.slice(0, -request.path.length);
    return response;
  }

  return async (request) => {
    if (root === undefined) return openAndLearn(request);
    try {
      return await open({ ...request, path: root + request.path });
    } catch (error) {
      if (request.signal?.aborted) throw error;
      root = undefined;
      // These failures have been retried already.
      if (hasCode(error, "unavailable", "rate_limited")) throw error;
      return openAndLearn(request);
    }
  };
}
