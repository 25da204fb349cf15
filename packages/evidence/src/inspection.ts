import { excerpt, type Flag, type FlagCode, limits } from '@rumo/contract';
import { type Change, type ChangedLine, type ChangedLines, GitError, readFile } from '@rumo/git';

/** A change, and the settings by which it is judged. */
export interface Inspection extends Change {
  clone: string;
  files: ChangedLines[];
  checkCommand: string | null;
  isTest: (path: string) => boolean;
}

const linesShown = 10;
const lineCharacters = 200;

export function toFlag(code: FlagCode, { path }: ChangedLines, lines: ChangedLine[] = []): Flag {
  const shown = lines
    .slice(0, linesShown)
    .map((each) => ({ ...each, text: excerpt(each.text.trim(), lineCharacters) }));
  return { code, path, lines: shown };
}

export function linesOf({ removed, added }: ChangedLines): ChangedLine[] {
  return [...removed, ...added];
}

/** A file that is missing or cannot be read is empty. */
export async function readText(clone: string, commit: string, path: string): Promise<string> {
  try {
    const file = await readFile({ clone, commit }, path, limits.fileBytes);
    return file.path === path ? file.text : '';
  } catch (error) {
    if (error instanceof GitError) return '';
    throw error;
  }
}
