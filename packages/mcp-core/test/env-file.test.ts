import { expect, it } from "vitest";
import { parseEnvFile } from "../src/env-file.ts";

it.each(["\n", "\r\n", "\r"])("reads a .env file whose lines end in %j", (end) => {
  const text = ["\ufeffA=1", "# note", 'B="é"', ""].join(end);
  for (const encoding of ["utf8", "utf16le"] as const) {
    expect(parseEnvFile(Buffer.from(text, encoding))).toEqual({ A: "1", B: "é" });
  }
});
