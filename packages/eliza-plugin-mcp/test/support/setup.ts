import { vi } from "vitest";

// Each file gets its own copy of the plugin and of these helpers. Installed packages stay loaded.
vi.resetModules();
