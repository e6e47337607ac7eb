import { advance, endCall, refuseQuestion, resume, takeQuestion, withdraw } from "./calls.ts";
import { Change } from "./change.ts";
import type { Effect, EventOf, RoomEvent } from "./events.ts";
import { hear } from "./hearing.ts";
import type { Job, Room } from "./room.ts";
import { plan, start } from "./steps.ts";
import { addTraces } from "./traces.ts";

const MOST_OWED = 20;

export interface Transition {
  room: Room;
  effects: Effect[];
}

type Handlers = { [Type in RoomEvent["type"]]: (change: Change, event: EventOf<Type>) => void };

/** Every change of a job's state goes through here. It leaves `room` as it is, and does nothing itself. */
export function reduce(room: Room, event: RoomEvent, now: number): Transition {
  const change = new Change(room, now);
  (handlers[event.type] as (change: Change, event: RoomEvent) => void)(change, event);
  return { room: change.room, effects: change.effects };
}

/** An event that comes after its job has ended changes nothing. */
function forJob<Event extends { job: string }>(
  handle: (change: Change, job: Job, event: Event) => void,
): (change: Change, event: Event) => void {
  return (change, event) => {
    const job = change.job(event.job);
    if (job) handle(change, job, event);
  };
}

const handlers: Handlers = {
  reopened(change) {
    for (const job of change.room.jobs) {
      if (job.request?.delivery === "sending") job.request.delivery = "unsent";
      if (job.running.length > 0 || !job.request) resume(change, job);
    }
  },

  time_passed: expire,

  heard(change, { speech }) {
    expire(change);
    hear(change, speech);
  },

  attached(change, { files }) {
    const traces = files.map((file) => ({ ...file, ok: true, ids: [], at: change.now }));
    change.room.traces = addTraces(change.room.traces, traces);
  },

  started: start,

  planned: forJob(plan),

  replied: forJob((change, job, { isAtLimit }) => {
    change.noteSpeaking();
    if (!isAtLimit) return change.remove(job);
    job.files = [];
    change.ask(job, "continuation");
  }),

  awaited: forJob((change, job) => {
    if (!job.request) change.tell({ about: "still_running", job });
  }),

  aborted: forJob((change, job, { ending }) => {
    // Its calls will never end, so a job that has joined one would wait for ever.
    const ids = job.running.map(({ id }) => id);
    for (const other of change.room.jobs) {
      if (other === job || other.running.some(({ id }) => ids.includes(id))) change.end(other, ending);
    }
  }),

  task_started(change, { callId, task }) {
    for (const job of change.room.jobs)
      job.running = job.running.map((call) => (call.id === callId ? { ...call, task } : call));
  },

  call_ended: (change, { call, outcome }) => endCall(change, call, outcome),

  asked: (change, { question }) => takeQuestion(change, question),

  question_withdrawn(change, { questionId }) {
    for (const job of change.room.jobs) {
      if (withdraw(job, ({ id }) => id === questionId)) advance(change, job);
    }
  },

  shown(change, { number, at, messageIds, files }) {
    const job = change.job(number);
    if (job) job.files = job.files.filter((file) => !files.includes(file));
    if (job?.request?.number === number) change.open(job.request, at, messageIds);
  },

  not_shown(change, { number, isHopeless }) {
    const job = change.job(number);
    if (job?.request?.number !== number) return;
    job.request.delivery = "unsent";
    job.request.isLastWord = false;
    if (!isHopeless) return;
    if (job.request.kind === "question") refuseQuestion(change, job, "unshowable");
    else change.end(job, { why: "unshowable" });
  },

  spoke: (change) => change.noteSpeaking(),

  not_sent(change, { message, since }) {
    change.room.owed = [...change.room.owed, { ...message, since }].slice(-MOST_OWED);
  },
};

function expire(change: Change): void {
  for (const job of change.room.jobs) {
    if (!job.request || job.request.expiresAt > change.now) continue;
    // A job that paused at its limit has already said where it stands.
    if (job.request.kind === "continuation") change.remove(job);
    else change.end(job, { why: "expired" });
  }
}
