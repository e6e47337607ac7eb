/** An embedding's direction, at a byte a dimension: 5,000 tools of 1,536 dimensions then take 8 MB. */
export class Vector {
  readonly #values: Int8Array;
  readonly #length: number;

  private constructor(values: Int8Array) {
    this.#values = values;
    this.#length = Math.sqrt(dot(values, values));
  }

  /** Undefined for a fake: Eliza's model plugins answer a failure with zeros after the first value. */
  static from(embedding: unknown): Vector | undefined {
    if (!Array.isArray(embedding) && !(embedding instanceof Float32Array)) return undefined;
    const values: number[] = Array.from(embedding);
    if (!values.every(Number.isFinite) || !values.slice(1).some(Boolean)) return undefined;
    const largest = values.reduce((highest, value) => Math.max(highest, Math.abs(value)), 0);
    return new Vector(Int8Array.from(values, (value) => Math.round((127 * value) / largest)));
  }

  static decode(base64: string): Vector {
    return new Vector(new Int8Array(Buffer.from(base64, "base64")));
  }

  encode(): string {
    return Buffer.from(this.#values.buffer).toString("base64");
  }

  get dimensions(): number {
    return this.#values.length;
  }

  /** The cosine of the angle between the two. Undefined when they cannot be of one model. */
  similarityTo(other: Vector): number | undefined {
    const lengths = this.#length * other.#length;
    const isComparable = this.dimensions === other.dimensions && lengths > 0;
    return isComparable ? dot(this.#values, other.#values) / lengths : undefined;
  }

  /** For two embeddings of one text. A hosted model never gives quite the same numbers twice. */
  isOfSameModelAs(other: Vector): boolean {
    return (this.similarityTo(other) ?? 0) > 0.99;
  }
}

function dot(a: Int8Array, b: Int8Array): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += (a[at] as number) * (b[at] as number);
  return sum;
}
