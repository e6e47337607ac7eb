import { exec } from "node:child_process";
import { promisify } from "node:util";
import yoctoSpinner from "yocto-spinner";

/** The root's `demo` script. Turbo cannot be told to keep quiet, so its words are shown only if it fails. */

const spinner = process.stderr.isTTY ? yoctoSpinner().start("Building") : undefined;
const build = promisify(exec)("turbo run build --output-logs=errors-only", { maxBuffer: Infinity });
await build
  .finally(() => spinner?.stop())
  .catch(({ stdout, stderr }: { stdout: string; stderr: string }) => {
    process.stderr.write(stdout + stderr);
    process.exit(1);
  });

// Only now do the packages that it imports exist.
await import("./main.ts");
