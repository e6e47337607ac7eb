#!/usr/bin/env node
import process from "node:process";

// Eliza runs on Bun, so the Node beside it may be old. The check comes first, as the imports would fail obscurely.
if (Number.parseInt(process.versions.node, 10) < 22) {
  console.error(
    `eliza-plugin-mcp needs Node 22 or later, and this is ${process.version}. ` +
      "Run it with Bun instead: bun node_modules/.bin/eliza-plugin-mcp",
  );
  process.exit(1);
}

await import("./program.ts");
