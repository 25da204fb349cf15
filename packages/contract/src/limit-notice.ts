/** How the words begin that close the output of a command which has passed a limit. */
export const limitNoticeStart = 'Ended by Rumo, with all that was running beside it:';

export function findLimitNotice(output: string): string | undefined {
  return new RegExp(`^\\[(${limitNoticeStart}.*)\\]$`, 'm').exec(output)?.[1];
}
