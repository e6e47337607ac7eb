import type { Job } from "../job.ts";
import { BROWSER_JOBS } from "./browser.ts";
import { DUST_JOBS } from "./dust.ts";
import { FILE_JOBS } from "./files.ts";
import { HELD_OUT_JOBS } from "./held-out.ts";
import { RECORD_JOBS } from "./records.ts";

/** Each set is reported apart. */
export const SETS: Record<string, Job[]> = {
  Jobs: [...FILE_JOBS, ...RECORD_JOBS, ...BROWSER_JOBS, ...DUST_JOBS],
  "Held-out jobs": HELD_OUT_JOBS,
};

export const JOBS = Object.values(SETS).flat();
