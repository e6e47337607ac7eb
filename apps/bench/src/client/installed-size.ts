import assert from "node:assert/strict";
import { globSync, readFileSync, realpathSync, statSync } from "node:fs";
import { findPackageJSON } from "node:module";
import { dirname, join } from "node:path";
import { z } from "zod";
import type { Row } from "../report/row.ts";
import { OFFICIAL } from "./catch-up.ts";

const names = z.record(z.string(), z.unknown()).default({}).transform(Object.keys);
const manifestSchema = z.object({
  files: z.array(z.string()).default([]),
  dependencies: names,
  bundleDependencies: z.array(z.string()).default([]),
});

export async function measureInstalledSize(): Promise<Row[]> {
  const work = "Installed size, with dependencies";
  const ours = megabytesOf("@dustbridge/dust-client");
  const beside = { name: OFFICIAL, value: megabytesOf("@dust-tt/client") };
  return [{ work, unit: "MB", ours, beside, target: { ratio: 0.5 } }];
}

/** Follows production dependencies as Node resolves them, and counts each package once. */
function megabytesOf(name: string): number {
  const manifests = new Set([locate(name, import.meta.filename)]);
  let bytes = 0;
  for (const path of manifests) {
    const { files, dependencies, bundleDependencies } = manifestSchema.parse(
      JSON.parse(readFileSync(path, "utf8")),
    );
    // A package of this workspace holds more than would be published.
    const published = ["package.json", "README.md", ...files.map((entry) => `${entry}/**`)];
    bytes += bytesIn(dirname(path), path.includes("node_modules") ? ["**", "**/.*"] : published);
    for (const dependency of dependencies) {
      if (!bundleDependencies.includes(dependency)) manifests.add(locate(dependency, path));
    }
  }
  return bytes / 1e6;
}

function locate(name: string, from: string): string {
  const path = findPackageJSON(name, from);
  assert(path, `${name} is not installed.`);
  return realpathSync(path);
}

function bytesIn(folder: string, patterns: string[]): number {
  return globSync(patterns, { cwd: folder })
    .map((file) => statSync(join(folder, file)))
    .reduce((sum, stats) => sum + (stats.isFile() ? stats.size : 0), 0);
}
