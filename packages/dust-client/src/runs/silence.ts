export interface SilenceWatch {
  beginWait(): void;
  endWait(): void;
  stop(): void;
}

const CHECKS = 5;

/** Calls `onSilence` when one wait has lasted about `ms`. A timer for each wait would cost more than its event. */
export function watchSilence(ms: number, onSilence: () => void): SilenceWatch {
  let checks: number | undefined;
  const timer = setInterval(() => {
    if (checks !== undefined && ++checks >= CHECKS) onSilence();
  }, ms / CHECKS);
  return {
    beginWait() {
      checks = 0;
    },
    endWait() {
      checks = undefined;
    },
    stop: () => clearInterval(timer),
  };
}
