import { setTimeout as sleep } from "node:timers/promises";
import { RESPONSE_ALREADY_SENT } from "@hono/node-server/utils/response";
import type { MiddlewareHandler } from "hono";
import { ApiError } from "../api-error.ts";
import type { FaultBoard, FaultOf } from "../faults/faults.ts";
import type { Env, RequestContext } from "./env.ts";

const FAILURES = ["reset", "lost-reply", "rate-limit", "spending-cap", "server-error", "api-error"] as const;
type Failure = FaultOf<(typeof FAILURES)[number]>;

export function injectFaults(faults: FaultBoard): MiddlewareHandler<Env> {
  return async (c, next) => {
    const latency = faults.strike(c.req, "latency");
    if (latency) await sleep(latency.ms, undefined, { ref: false });

    const failure = faults.strike(c.req, ...FAILURES);
    if (!failure) return next();
    const isLate =
      failure.kind === "lost-reply" || (failure.kind === "server-error" && failure.afterProcessing);
    // Opening a stream changes nothing, and would send headers that cannot be taken back.
    if (isLate && !c.req.path.startsWith("/api/sse/")) await next();
    // Hono would otherwise copy the real reply's headers to its replacement.
    c.res = undefined;
    c.res = fail(c, failure);
  };
}

function fail(c: RequestContext, failure: Failure): Response {
  switch (failure.kind) {
    case "reset":
    case "lost-reply":
      c.env.incoming.socket.resetAndDestroy();
      return RESPONSE_ALREADY_SENT;
    case "rate-limit": {
      const { status = 429, retryAfterSeconds } = failure;
      const headers = retryAfterSeconds === undefined ? undefined : { "Retry-After": `${retryAfterSeconds}` };
      const limit = new ApiError(status, "rate_limit_error", "Too many requests. Try again shortly.");
      return limit.toResponse(headers);
    }
    case "spending-cap": {
      const message = "This API key has reached its monthly spending cap.";
      return new ApiError(429, "rate_limit_error", message).toResponse();
    }
    case "api-error": {
      const { status, type, message = "The request was refused." } = failure;
      return new ApiError(status, type, message).toResponse();
    }
    case "server-error":
      return serverError(failure);
  }
}

function serverError({ status = 500, html }: FaultOf<"server-error">): Response {
  if (html) {
    const page = `<html><body><h1>Error ${status}</h1></body></html>`;
    return new Response(page, { status, headers: { "Content-Type": "text/html" } });
  }
  const type = status === 503 ? "service_unavailable" : "internal_server_error";
  return new ApiError(status, type, "The server could not complete the request.").toResponse();
}
