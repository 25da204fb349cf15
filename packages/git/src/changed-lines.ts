import type { Change } from './commits.ts';
import { type FileChange, listChanges, readHunks } from './diff.ts';

const maxBytes = 16 * 1024 * 1024;

export interface ChangedLine {
  /** Counts in the file before the change if it was removed, and after it if it was added. */
  line: number;
  side: 'old' | 'new';
  text: string;
}

export interface ChangedLines extends Pick<FileChange, 'path' | 'oldPath' | 'status'> {
  added: ChangedLine[];
  removed: ChangedLine[];
  /** The change is too large for this file to have been read. */
  isUnread: boolean;
}

function parseHunks(hunks: string): Pick<ChangedLines, 'added' | 'removed'> {
  const [added, removed]: [ChangedLine[], ChangedLine[]] = [[], []];
  let [oldLine, newLine] = [0, 0];
  for (const row of hunks.split(/\r?\n/)) {
    const header = /^@@ -(\d+)\S* \+(\d+)/.exec(row);
    if (header) [oldLine, newLine] = [Number(header[1]), Number(header[2])];
    else if (row.startsWith('+')) added.push({ line: newLine++, side: 'new', text: row.slice(1) });
    else if (row.startsWith('-'))
      removed.push({ line: oldLine++, side: 'old', text: row.slice(1) });
  }
  return { added, removed };
}

/** The lines that a change adds and removes, in far more files than a page shows. */
export async function readChangedLines(clone: string, change: Change): Promise<ChangedLines[]> {
  const [files, hunks] = await Promise.all([
    listChanges(clone, change),
    readHunks(clone, change, { maxBytes, linesAround: 0 }),
  ]);
  return files.map(({ path, oldPath, status }) => {
    const own = hunks.get(path);
    return { path, oldPath, status, ...parseHunks(own ?? ''), isUnread: typeof own !== 'string' };
  });
}
