import { type DisposableTempDir, mkdtempDisposable } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** A folder that is removed when it is disposed of. */
export function scratchFolder(): Promise<DisposableTempDir> {
  return mkdtempDisposable(join(tmpdir(), "dustbridge-bench-"));
}
