import { once } from "node:events";
import { constants } from "node:os";
import { runDemo } from "./demo.ts";

const { argv, stdin, stdout, stderr } = process;
const signals = (["SIGINT", "SIGTERM", "SIGHUP"] as const).map((signal) =>
  once(process, signal).then(() => 128 + constants.signals[signal]),
);
const closedOutput = new Promise<number>((resolve) => stdout.on("error", () => resolve(0)));
const interruption = Promise.race([...signals, closedOutput]);

// Eliza leaves a 30-second timer running for each service.
process.exit(await runDemo({ args: argv.slice(2), stdin, stdout, stderr, interruption }));
