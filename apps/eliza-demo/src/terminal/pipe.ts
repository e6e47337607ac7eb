import { createInterface } from "node:readline";

/** Lines that are piped in. */
export interface Pipe extends Disposable {
  /** Whether anything has come so far. */
  hasLines: boolean;
  lines: AsyncIterable<string>;
}

/** Reads from the start, so that by the time the agent is up we know whether the pipe holds anything. */
export function openPipe(input: NodeJS.ReadableStream): Pipe {
  const reader = createInterface({ input, crlfDelay: Infinity });
  const pipe = {
    hasLines: false,
    lines: reader[Symbol.asyncIterator](),
    [Symbol.dispose]: () => reader.close(),
  };
  reader.on("line", (line) => {
    pipe.hasLines ||= line.trim() !== "";
  });
  return pipe;
}
