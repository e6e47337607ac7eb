import { defineConfig } from "tsdown";

export default defineConfig({
  entry: "src/main.ts",
  platform: "node",
  fixedExtension: false,
  dts: false,
  minify: true,
  // Everything is a dev dependency and is bundled: resolving packages would take longer than the rest of start-up.
  deps: { onlyBundle: false },
});
