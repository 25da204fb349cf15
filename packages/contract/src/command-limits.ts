import { z } from 'zod';
import { commandLimitRanges } from './limits.ts';
import { wholeNumberBetween } from './primitives.ts';

/** What the commands in one of a task's sandboxes may use together. Only an admin sets these. */
export const commandLimits = z.strictObject({
  memoryMib: wholeNumberBetween(...commandLimitRanges.memoryMib),
  /** Each thread counts as one, as it does for the system. */
  processes: wholeNumberBetween(...commandLimitRanges.processes),
  /** Of the worktree and its home folder. */
  diskMib: wholeNumberBetween(...commandLimitRanges.diskMib),
});
export type CommandLimits = z.output<typeof commandLimits>;

/**
 * How an engine limits memory and processes, from the firmest means to none. `resource_limits` is `measuring`,
 * and the kernel refuses processes at twice the limit as well. Disk is limited in the same way under all four.
 */
export const limitMeans = z.enum(['cgroup', 'resource_limits', 'measuring', 'disk_only']);
export type LimitMeans = z.output<typeof limitMeans>;
