#!/usr/bin/env node
import { enableCompileCache } from "node:module";

// Kept beside the program, since in Node's default place, the shared temporary folder, another user
// could plant code. Where it cannot be written, Node does without. It covers only what loads after it.
enableCompileCache(`${import.meta.dirname}/../node_modules/.cache/mcp-dust-server`);

const { run } = await import("./cli/run.ts");
await run(process.argv.slice(2));
