import { type CommandLimits, limitNoticeStart } from '@rumo/contract';

export const mib = 1024 * 1024;

export type LimitName = keyof CommandLimits;

const passed: Record<LimitName, (value: string) => string> = {
  memoryMib: (value) => `the memory limit of ${value} MiB was passed. Files in /tmp count too.`,
  processes: (value) => `the limit of ${value} processes was passed. Each thread counts as one.`,
  diskMib: (value) =>
    `the disk limit of ${value} MiB was passed, in the worktree and its home folder. Delete files before writing more.`,
};

/** What an agent and a person read when a sandbox has been ended. */
export function describePassed(name: LimitName, limits: CommandLimits): string {
  const what = passed[name](limits[name].toLocaleString('en'));
  return `${limitNoticeStart} ${what} An admin can change the limit in Settings → Engines.`;
}
