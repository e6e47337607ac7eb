import type { Effect, Ending, Notice } from "./events.ts";
import type { Job, Request, Room } from "./room.ts";

export const WAIT_MINUTES = 15;
export const WAIT_MS = WAIT_MINUTES * 60_000;
const PAST_NUMBERS_KEPT = 30;
/** Shares no factor with 9,000, so a room goes through every four-digit number before it repeats one. */
const NUMBER_STRIDE = 3571;

/** One event's work on a copy of the room, and the effects that it calls for. */
export class Change {
  readonly room: Room;
  readonly now: number;
  readonly effects: Effect[] = [];

  constructor(room: Room, now: number) {
    // Whatever a transition edits in place is copied. The rest, such as arguments and results, is shared.
    const jobs = room.jobs.map((job) => ({ ...job, request: job.request && { ...job.request } }));
    this.room = { ...room, jobs };
    this.now = now;
  }

  job(number: string): Job | undefined {
    return this.room.jobs.find(({ numbers }) => numbers.includes(number));
  }

  tell(notice: Notice): void {
    this.noteSpeaking();
    this.effects.push({ type: "tell", notice });
  }

  newId(): string {
    return String(++this.room.serial);
  }

  newNumber(): string {
    const number = String(1000 + ((++this.room.serial * NUMBER_STRIDE) % 9000));
    this.room.pastNumbers = [...this.room.pastNumbers, number].slice(-PAST_NUMBERS_KEPT);
    return number;
  }

  /** Makes the job wait for a person. */
  ask(job: Job, kind: Request["kind"]): void {
    const number = this.newNumber();
    job.numbers = [...job.numbers, number];
    job.request = {
      kind,
      number,
      expiresAt: this.now + WAIT_MS,
      delivery: "unsent",
      messageIds: [],
      isLastWord: false,
      heardFrom: [],
    };
    this.show(job);
  }

  /** Shows the job's request, for the first time or again. */
  show(job: Job, problem?: string): void {
    const { request } = job;
    if (!request || request.delivery === "sending") return;
    this.noteSpeaking();
    job.request = { ...request, delivery: "sending", isLastWord: true, heardFrom: [] };
    this.effects.push({ type: "show", job, problem });
  }

  open(request: Request, at: number, messageIds: readonly string[]): void {
    // Two requests that were on their way together may arrive in either order.
    for (const other of this.room.jobs)
      if (other.request?.delivery === "sent") other.request.isLastWord = false;
    request.delivery = "sent";
    request.shownAt = at;
    request.expiresAt = this.now + WAIT_MS;
    request.messageIds = [...request.messageIds, ...messageIds];
  }

  /** The agent has said something more, so a "yes" without a number no longer answers any open request. */
  noteSpeaking(): void {
    for (const { request } of this.room.jobs) if (request) request.isLastWord = false;
  }

  /** Takes the job out of the room, and cancels the calls that no other job has joined. */
  remove(job: Job, answer: "cancel" | "decline" = "cancel"): void {
    this.room.jobs = this.room.jobs.filter((other) => other !== job);
    const joined = new Set(this.room.jobs.flatMap(({ running }) => running.map(({ id }) => id)));
    for (const { id } of job.questions)
      this.effects.push({ type: "answer", questionId: id, result: { action: answer } });
    for (const { id } of job.running) if (!joined.has(id)) this.effects.push({ type: "cancel", callId: id });
  }

  /** The notice accounts for every call of the job: made, cut short or never started. */
  end(job: Job, ending: Ending): void {
    this.remove(job, ending.why === "stopped" ? "decline" : "cancel");
    this.tell({ about: "ending", job, ...ending });
  }

  stopJobsOf(personId: string, spared?: Job): boolean {
    const jobs = this.room.jobs.filter((job) => job.requester.id === personId && job !== spared);
    for (const job of jobs) this.end(job, { why: "stopped" });
    return jobs.length > 0;
  }
}
