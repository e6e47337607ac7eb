import { type DustClient, DustError } from "@dustbridge/dust-client";
import type { Logger } from "@dustbridge/mcp-core/logging";

const FRESH_MS = 10_000;
const CHECK_TIMEOUT_MS = 3_000;

/** Only Dust's own errors have a `type`, so a firewall's 403 does not count. */
export function isKeyRefusal(error: unknown): error is DustError {
  if (!(error instanceof DustError) || error.type === undefined) return false;
  return error.code === "unauthorized" || error.code === "forbidden" || error.type === "workspace_not_found";
}

/**
 * Whether Dust takes the key. An outage changes nothing: it would take every replica out of service, and
 * callers would get the balancer's error in place of the reason.
 */
export class Readiness {
  readonly #dust: DustClient;
  readonly #logger: Logger;
  #isRefused = false;
  #checkedAt: number | undefined;
  #checking: Promise<void> | undefined;

  constructor(dust: DustClient, logger: Logger) {
    this.#dust = dust;
    this.#logger = logger;
  }

  /** Probes give up within a second, so only the first waits for Dust. */
  async isReady(): Promise<boolean> {
    if (this.#checkedAt === undefined) await this.check();
    else if (performance.now() - this.#checkedAt > FRESH_MS) void this.check();
    return !this.#isRefused;
  }

  /** Never rejects. */
  check(): Promise<void> {
    this.#checking ??= this.#askDust().finally(() => {
      this.#checkedAt = performance.now();
      this.#checking = undefined;
    });
    return this.#checking;
  }

  async #askDust(): Promise<void> {
    try {
      await this.#dust.verify({ signal: AbortSignal.timeout(CHECK_TIMEOUT_MS) });
      if (this.#isRefused) this.#logger.info("Dust takes the key again.");
      this.#isRefused = false;
    } catch (error) {
      if (!isKeyRefusal(error)) return;
      if (!this.#isRefused) this.#logger.error(error.message);
      this.#isRefused = true;
    }
  }
}
