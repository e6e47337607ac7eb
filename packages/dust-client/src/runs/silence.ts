export interface SilenceWatch {
  beginWait(): void;
  endWait(): void;
  stop(): void;
}

const CHECKS = 5;

/** Calls `onSilence` when one wait has lasted about `ms`. A timer for each wait would cost more than its event. */
export function watchSilence(ms: number, onSilence: () => void): SilenceWatch {
  let checks: number | undefined;
  let timer: ReturnType<typeof setInterval> | undefined;

  function stop(): void {
    clearInterval(timer);
    timer = undefined;
  }

  function check(): void {
    // A reader who is not waiting may never come back, and the timer would keep the process alive.
    if (checks === undefined) stop();
    else if (++checks >= CHECKS) onSilence();
  }

  return {
    beginWait() {
      checks = 0;
      timer ??= setInterval(check, ms / CHECKS);
    },
    endWait() {
      checks = undefined;
    },
    stop,
  };
}
