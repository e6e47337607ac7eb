/** Cuts a stream of bytes at line ends, in time that grows only with its length. */
export class LineBuffer {
  #held: Buffer[] = [];
  #size = 0;

  /** The bytes held of a line that has not ended. */
  get size(): number {
    return this.#size;
  }

  /** The lines that `chunk` completes, with their line ends. */
  push(chunk: Buffer): string {
    const end = Math.max(chunk.lastIndexOf("\n"), chunk.lastIndexOf("\r")) + 1;
    const lines = end > 0 ? Buffer.concat([...this.#held.splice(0), chunk.subarray(0, end)]).toString() : "";
    this.#held.push(chunk.subarray(end));
    this.#size = (end > 0 ? 0 : this.#size) + chunk.length - end;
    return lines;
  }
}
