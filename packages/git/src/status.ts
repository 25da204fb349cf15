export interface StatusEntry {
  path: string;
  isNew: boolean;
  /** From git's care. The file may still be there, and ignored. */
  isRemoved: boolean;
}

/** Lists what differs from HEAD and is not ignored. It does not look inside other repositories. */
export const statusArgs = [
  'status',
  '--porcelain',
  '-z',
  '--untracked-files=all',
  '--no-renames',
  '--ignore-submodules=all',
];

export function parseStatus(output: string): StatusEntry[] {
  return output
    .split('\0')
    .filter(Boolean)
    .map((entry) => ({
      path: entry.slice(3),
      isNew: entry.startsWith('?'),
      isRemoved: /^(D |[^U]D)/.test(entry),
    }));
}
