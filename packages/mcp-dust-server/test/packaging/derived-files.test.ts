import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { expect, test } from "vitest";
import { derivedFiles } from "../../scripts/derived-files.ts";

test.each(derivedFiles().map(([path, text]) => ({ name: basename(path), path, text })))(
  "$name is in step with the settings and the version",
  ({ path, text }) => {
    expect(readFileSync(path, "utf8"), "run `pnpm run generate`").toBe(text);
  },
);
