import { defineConfig } from "tsdown";

export default defineConfig({
  entry: "src/index.ts",
  platform: "neutral",
  dts: true,
  inputOptions: { resolve: { mainFields: ["module", "main"] } },
  deps: { onlyBundle: ["fastest-levenshtein"] },
});
