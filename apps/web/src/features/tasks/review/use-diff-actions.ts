import { createContext, use } from 'react';

/** Some lines of a file. Without `line`, it is the file as a whole. */
export interface Lines {
  path: string;
  line?: number;
  endLine?: number;
  /** Whether they count in the file before the change or, by default, after it. */
  side?: 'old' | 'new';
}

/** A comment on the file as it is after the change. A range ends at `line`. */
export interface NewComment {
  path: string;
  line: number;
  startLine?: number;
  text: string;
}

/** What the rest of the review page can ask of its diff. */
export interface DiffActions {
  /** Scrolls to the lines and focuses them. A file that is not in the diff opens in a sheet. */
  showLines: (lines: Lines) => void;
  /** These two are `null` when the person cannot comment. */
  addComment: ((comment: NewComment) => void) | null;
  hasComment: ((comment: NewComment) => boolean) | null;
}

export const DiffActionsContext = createContext<DiffActions | null>(null);

export function useDiffActions(): DiffActions {
  const actions = use(DiffActionsContext);
  if (!actions) throw new Error('This belongs on the review page');
  return actions;
}
