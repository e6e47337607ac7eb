import { EventSourceParserStream } from "eventsource-parser/stream";
import * as z from "zod";
import { maybeText } from "../http/loose.ts";

export const wireResults = z.array(z.array(z.object({ value: z.unknown().optional(), error: maybeText })));

const wireFrame = z.discriminatedUnion("type", [
  z.object({ type: z.literal("run_status"), content: z.object({ run_id: z.string(), status: maybeText }) }),
  z.object({ type: z.literal("block_execution"), content: z.object({ execution: wireResults }) }),
  z.object({ type: z.literal("error"), content: z.object({ message: z.string() }) }),
]);

export type AppFrame = z.output<typeof wireFrame>;

/** The frames of an app's run that matter here. A stream that breaks has ended, as it cannot be resumed. */
export async function* readFrames({ body }: Response, signal: AbortSignal): AsyncGenerator<AppFrame, void> {
  if (!body) return;
  try {
    for await (const { data } of body
      .pipeThrough(new TextDecoderStream(), { signal })
      .pipeThrough(new EventSourceParserStream())) {
      const frame = wireFrame.safeParse(JSON.parse(data));
      if (frame.success) yield frame.data;
    }
  } catch {
    return;
  }
}
