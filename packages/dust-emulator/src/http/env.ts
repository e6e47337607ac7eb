import type { HttpBindings } from "@hono/node-server";
import type { Context } from "hono";
import type { Caller } from "../identity.ts";

export interface Env {
  Bindings: HttpBindings;
  Variables: { caller: Caller };
}

export type RequestContext = Context<Env>;
