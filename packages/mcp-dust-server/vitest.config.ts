import { defineConfig } from "vitest/config";

// Most tests start the built server, which can take seconds on a busy machine.
export default defineConfig({ test: { testTimeout: 60_000, hookTimeout: 60_000 } });
