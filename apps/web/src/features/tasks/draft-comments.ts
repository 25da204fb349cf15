import type { LineComment, Task } from '@rumo/contract';
import { useSavedValue } from '../../signed-in/use-saved-text.ts';

/** A comment that has not been sent. It keeps the code that it is about, to find its line in a later commit. */
export interface DraftComment extends Omit<LineComment, 'lines'> {
  /** The commit in which its numbers count. */
  commit?: string;
  code: string;
  /** The code at `startLine`. */
  startCode?: string;
  /** The nearest lines with a word in them, which tell this code from the same code elsewhere. */
  above?: string;
  below?: string;
}

export function isWritten({ text }: DraftComment): boolean {
  return text.trim() !== '';
}

export function useDraftComments(task: Task): [DraftComment[], (all: DraftComment[]) => void] {
  const [saved, save] = useSavedValue<DraftComment[]>(`comments ${task.id}`);
  return [saved ?? [], (all) => save(all.length > 0 ? all : null)];
}
