import { Hono, type MiddlewareHandler } from "hono";
import { ApiError } from "./api-error.ts";
import { authenticate } from "./http/auth.ts";
import type { Env } from "./http/env.ts";
import { injectFaults } from "./http/inject-faults.ts";
import { agentRoutes } from "./routes/agents.ts";
import { conversationRoutes } from "./routes/conversations.ts";
import { eventRedirects, eventRoutes } from "./routes/events.ts";
import { runRoutes } from "./routes/runs.ts";
import type { State } from "./state.ts";

export function createApp(state: State, logRequests: MiddlewareHandler<Env>): Hono<Env> {
  const api = new Hono<Env>()
    .use(authenticate)
    .get("/exists", (c) => c.json({ exists: true }))
    .route("/assistant/agent_configurations", agentRoutes(state))
    .route("/assistant/conversations", conversationRoutes(state))
    .route("/assistant/conversations/:cId", runRoutes(state))
    .route("/assistant/conversations/:cId", eventRedirects());
  const sse = new Hono<Env>().use(authenticate).route("/assistant/conversations/:cId", eventRoutes(state));

  return new Hono<Env>()
    .use(logRequests, injectFaults(state.faults))
    .route("/api/v1/w/:wId", api)
    .route("/api/sse/v1/w/:wId", sse)
    .onError((error) =>
      (error instanceof ApiError
        ? error
        : new ApiError(500, "internal_server_error", String(error))
      ).toResponse(),
    );
}
