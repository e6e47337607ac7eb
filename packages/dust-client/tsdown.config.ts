import license from "rollup-plugin-license";
import { defineConfig } from "tsdown";

export default defineConfig({
  entry: "src/index.ts",
  platform: "neutral",
  dts: true,
  inputOptions: { resolve: { mainFields: ["module", "main"] } },
  deps: {
    // As packages, zod and ky are over a hundred files, and loading them was half the time to a first answer.
    onlyBundle: ["eventsource-parser", "fastest-levenshtein", "ky", "zod"],
    // No public type uses zod, whose declarations cannot be bundled. `treeshake` drops the leftover import.
    dts: { neverBundle: ["zod"] },
  },
  treeshake: { moduleSideEffects: [{ external: true, sideEffects: false }] },
  plugins: [license({ thirdParty: { output: "dist/third-party-licenses.txt" } })],
});
