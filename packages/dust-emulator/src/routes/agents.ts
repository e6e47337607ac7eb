import { Hono } from "hono";
import { z } from "zod";
import { ApiError, found } from "../api-error.ts";
import type { Env } from "../http/env.ts";
import { readQuery } from "../http/validate.ts";
import type { Agent } from "../runs/agent.ts";
import type { State } from "../state.ts";

const SCOPES_BY_VIEW = {
  all: ["global", "visible"],
  list: ["global", "visible"],
  published: ["visible"],
  workspace: ["visible"],
  global: ["global"],
  favorites: [],
  all_unrestricted: ["global", "visible", "hidden"],
};
type View = keyof typeof SCOPES_BY_VIEW;

const listQuery = z.object({
  view: z.enum(Object.keys(SCOPES_BY_VIEW) as View[]).default("all"),
  withAuthors: z.enum(["true", "false"]).optional(),
});

export function agentRoutes(state: State): Hono<Env> {
  function inView(view: View): Agent["configuration"][] {
    const scopes: string[] = SCOPES_BY_VIEW[view];
    return [...state.agents.values()]
      .map((agent) => agent.configuration)
      .filter(({ status, scope }) => status === "active" && scopes.includes(scope));
  }

  return new Hono<Env>()
    .get("/", (c) => {
      const { view, withAuthors } = readQuery(c, listQuery);
      if (!c.var.caller.email && (view === "list" || view === "favorites")) {
        throw new ApiError(401, "invalid_request_error", `The view "${view}" needs a signed-in user.`);
      }
      if (view === "all_unrestricted" && c.var.caller.role !== "admin") {
        throw new ApiError(403, "app_auth_error", "Only admins may list every agent.");
      }
      const authors = withAuthors === "true" ? { lastAuthors: ["Platform team"] } : {};
      return c.json({ agentConfigurations: inView(view).map((agent) => ({ ...agent, ...authors })) });
    })
    .get("/search", (c) => {
      const { q } = readQuery(c, z.object({ q: z.string().toLowerCase() }));
      return c.json({
        agentConfigurations: inView("published").filter(({ name }) => name.toLowerCase().includes(q)),
      });
    })
    .get("/:sId", (c) => {
      readQuery(c, z.object({ variant: z.enum(["light", "full"]).optional() }));
      const { configuration } = found(state.agents.get(c.req.param("sId")), "agent_configuration");
      if (configuration.scope === "hidden" && c.var.caller.role !== "admin") {
        throw new ApiError(403, "workspace_auth_error", "Only admins may read an unpublished agent.");
      }
      return c.json({ agentConfiguration: configuration });
    });
}
