// Run after a change to the settings or the version.
import { writeFileSync } from "node:fs";
import { derivedFiles } from "./derived-files.ts";

for (const [path, text] of derivedFiles()) writeFileSync(path, text);
