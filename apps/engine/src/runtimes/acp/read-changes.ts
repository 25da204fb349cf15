import path from 'node:path';
import type { ToolCallUpdate } from '@rumo/acp';
import { isInside } from '@rumo/sandbox';

/** In the terms of Rumo's own tools, which write a whole file or replace a part of one. */
export type Change = { path: string } & (
  | { content: string }
  | { oldText: string; newText: string }
);

export function pathFrom(folder: string, file: string): string {
  return path.isAbsolute(file) && isInside(folder, file) ? path.relative(folder, file) : file;
}

function countSame(a: string[], b: string[]): number {
  const index = a.findIndex((line, at) => line !== b[at]);
  return index === -1 ? a.length : index;
}

/** Most agents send the whole file, before and after. */
function narrow(oldText: string, newText: string): { oldText: string; newText: string } {
  const [before, after] = [oldText.split('\n'), newText.split('\n')];
  const start = countSame(before, after);
  const end = countSame(before.slice(start).toReversed(), after.slice(start).toReversed());
  // Where lines are only added or removed, a neighbour shows the place.
  const margin = start + end === Math.min(before.length, after.length) ? 1 : 0;
  const cut = (lines: string[]): string =>
    lines.slice(Math.max(0, start - margin), lines.length - end + margin).join('\n');
  return { oldText: cut(before), newText: cut(after) };
}

export function readChanges({ content }: ToolCallUpdate, folder: string): Change[] {
  return (content ?? [])
    .filter((each) => each.type === 'diff')
    .map(({ path: file, oldText, newText }) => ({
      path: pathFrom(folder, file),
      ...(oldText ? narrow(oldText, newText) : { content: newText }),
    }));
}
