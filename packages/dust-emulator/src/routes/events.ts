import { RESPONSE_ALREADY_SENT } from "@hono/node-server/utils/response";
import { Hono } from "hono";
import { z } from "zod";
import { findRun } from "../conversations/conversation.ts";
import type { FaultInjector } from "../faults/faults.ts";
import { StreamWriter } from "../faults/stream-writer.ts";
import type { Env, RequestContext } from "../http/env.ts";
import { readQuery } from "../http/validate.ts";
import { END_OF_STREAM, type EventLog, type StoredEvent } from "../runs/event-log.ts";
import { findConversation, type State } from "../state.ts";

const PAGE_SIZE = 50;
const HEADERS = {
  "Content-Type": "text/event-stream",
  "Cache-Control": "no-cache",
  Connection: "keep-alive",
  "X-Accel-Buffering": "no",
  "Content-Encoding": "none",
};
const resumeQuery = z.object({
  lastEventId: z
    .string()
    .regex(/^(\d+-\d+)?$/)
    .default(""),
});

export function eventRedirects(): Hono<Env> {
  return new Hono<Env>().on("GET", ["/events", "/messages/:mId/events"], (c) => {
    const { pathname, search } = new URL(c.req.url);
    return c.redirect(pathname.replace("/api/v1/", "/api/sse/v1/") + search, 307);
  });
}

export function eventRoutes(state: State): Hono<Env> {
  const { faults, timing } = state;
  return new Hono<Env>()
    .get("/events", (c) => {
      const { events } = findConversation(state, c.req.param("cId"));
      stream(c, faults, events, { idleMs: timing.conversationStreamIdleMs });
      return RESPONSE_ALREADY_SENT;
    })
    .get("/messages/:mId/events", (c) => {
      const { events } = findRun(findConversation(state, c.req.param("cId")), c.req.param("mId"));
      stream(c, faults, events, { closesAt: Date.now() + timing.liveStreamMs });
      return RESPONSE_ALREADY_SENT;
    });
}

function stream(
  c: RequestContext,
  faults: FaultInjector,
  log: EventLog,
  { idleMs, closesAt = Number.POSITIVE_INFINITY }: { idleMs?: number; closesAt?: number },
): void {
  const { lastEventId } = readQuery(c, resumeQuery);
  const { outgoing } = c.env;
  if (outgoing.destroyed) return;
  outgoing.writeHead(200, HEADERS).flushHeaders();
  const writer = new StreamWriter(outgoing, faults, c.req);
  writer.handshake();
  if (faults.strike(c.req, "expired-events")) return;

  const leaksMarker = faults.strike(c.req, "leak-end-marker");
  function send({ type, json }: StoredEvent): void {
    if (type === END_OF_STREAM && !leaksMarker) writer.done();
    else writer.event(json);
  }

  const history = log.after(lastEventId, PAGE_SIZE + 1);
  history.slice(0, PAGE_SIZE).forEach(send);
  if (history.length > PAGE_SIZE) {
    writer.done();
    return;
  }

  const idle = idleMs === undefined ? undefined : setTimeout(() => writer.done(), idleMs);
  const unsubscribe = log.subscribe((event) => {
    send(event);
    idle?.refresh();
    // Dust looks at the clock only when an event arrives.
    if (Date.now() > closesAt) writer.done();
  });
  outgoing.once("close", () => {
    unsubscribe();
    clearTimeout(idle);
  });
}
