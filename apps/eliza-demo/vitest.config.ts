import { defineConfig } from "vitest/config";

// Each test starts a whole agent, database included.
export default defineConfig({ test: { testTimeout: 180_000 } });
