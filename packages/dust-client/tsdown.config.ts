import { defineConfig } from "tsdown";

export default defineConfig({
  entry: "src/index.ts",
  platform: "neutral",
  dts: { tsconfig: "../../tsconfig.declarations.json" },
  inputOptions: { resolve: { mainFields: ["module", "main"] } },
  deps: { onlyBundle: ["fastest-levenshtein"] },
});
