import { configDefaults, defineConfig } from "vitest/config";

const HOSTS = "test/hosts/**/*.test.ts";

export default defineConfig(({ mode }) => ({
  test:
    mode === "hosts"
      ? { include: [HOSTS], testTimeout: 300_000 }
      : {
          exclude: [...configDefaults.exclude, HOSTS],
          // Most tests start the built server, which can take seconds on a busy machine.
          testTimeout: 60_000,
          hookTimeout: 60_000,
          // The files share no state, and loading two SDKs and the emulator for each is slow.
          isolate: false,
        },
}));
