import type { Report } from './progress.ts';

/** One backup that is being made. */
export interface BackupJob {
  /** Where its entries gather. */
  folder: string;
  report: Report;
  signal: AbortSignal;
}
