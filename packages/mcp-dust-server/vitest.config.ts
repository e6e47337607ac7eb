import { configDefaults, defineConfig } from "vitest/config";

const HOSTS = "test/hosts/**/*.test.ts";

export default defineConfig(({ mode }) => ({
  test:
    mode === "hosts"
      ? { include: [HOSTS], testTimeout: 300_000 }
      : // Most tests start the built server, which can take seconds on a busy machine.
        { exclude: [...configDefaults.exclude, HOSTS], testTimeout: 60_000, hookTimeout: 60_000 },
}));
