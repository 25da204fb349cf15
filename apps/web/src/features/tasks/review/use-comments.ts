import type { Task, TaskDiff } from '@rumo/contract';
import { useQueries, useQueryClient } from '@tanstack/react-query';
import { fileQuery } from '../../../api/file-query.ts';
import { type DraftComment, useDraftComments } from '../draft-comments.ts';
import { splitLines } from './add-context.ts';
import {
  anchorOf,
  asLines,
  isSamePlace,
  placeComments,
  type PlacedComments,
} from './place-comments.ts';
import type { NewComment } from './use-diff-actions.ts';
import { useStable } from './use-stable.ts';

export interface ReviewComments extends PlacedComments {
  /** Puts `next` in the place of `some` of the comments. */
  replace: (some: DraftComment[], next: DraftComment[]) => void;
  add: (comment: NewComment) => void;
  has: (comment: NewComment) => boolean;
  clear: () => void;
}

/** The person's unsent comments, on the lines of `diff`. While they cannot comment, none has a line. */
export function useComments(task: Task, diff: TaskDiff, canComment: boolean): ReviewComments {
  const client = useQueryClient();
  const [saved, save] = useDraftComments(task);
  const commit = canComment ? diff.commit : null;
  const textQuery = (path: string) => ({
    ...fileQuery(task.projectId, { path, commit: commit ?? undefined }),
    staleTime: Infinity,
  });

  const moving = saved.filter((each) => commit && each.commit !== commit && each.side === 'new');
  const texts = useQueries({
    queries: [...new Set(moving.map(({ path }) => path))].map(textQuery),
    combine: (results) =>
      new Map(results.flatMap(({ data }) => (data ? [[data.path, splitLines(data.text)]] : []))),
  });
  const { placed, outdated } = commit
    ? placeComments(saved, { commit, files: diff.files }, texts)
    : { placed: [], outdated: saved };
  const all = [...placed, ...outdated];

  function replace(some: DraftComment[], next: DraftComment[]): void {
    save([...all.filter((each) => !some.includes(each)), ...next]);
  }

  function has({ path, text }: NewComment): boolean {
    return all.some((each) => each.path === path && each.text.includes(text));
  }

  const put = useStable((comment: DraftComment) => {
    if (has(comment)) return;
    const there = placed.find(
      (each) => each.commit === comment.commit && isSamePlace(each, comment),
    );
    if (there) replace([there], [{ ...there, text: `${there.text}\n\n${comment.text}`.trim() }]);
    else replace([], [comment]);
  });

  async function add({ path, line, startLine, text }: NewComment): Promise<void> {
    // Without its code the comment still names the right lines, and only cannot follow them later.
    const file = await client.fetchQuery(textQuery(path)).catch(() => null);
    const lines = asLines(splitLines(file?.text ?? ''));
    const last = lines[line - 1];
    put({
      path,
      text,
      commit: commit ?? undefined,
      ...(last ? anchorOf(lines, last) : { side: 'new', line, code: '' }),
      ...(startLine && startLine < line && { startLine, startCode: lines[startLine - 1]?.text }),
    });
  }

  return {
    placed,
    outdated,
    replace,
    has,
    add: (comment) => void add(comment),
    clear: () => save([]),
  };
}
