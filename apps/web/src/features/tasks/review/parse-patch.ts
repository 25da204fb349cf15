export interface DiffLine {
  kind: 'added' | 'removed' | 'kept';
  text: string;
  /** Its number before the change and after it, on the sides that have it. */
  old?: number;
  new?: number;
  lacksNewline?: true;
}

export interface Hunk {
  /** Git's name for where it is, such as its function. */
  heading: string;
  lines: DiffLine[];
}

export function parsePatch(patch: string): Hunk[] {
  const hunks: Hunk[] = [];
  let [before, after] = [0, 0];
  for (const row of patch.split('\n')) {
    const lines = hunks.at(-1)?.lines ?? [];
    const [mark, text, last] = [row[0], row.slice(1), lines.at(-1)];
    const start = /^@@ -(\d+)\S* \+(\d+)/.exec(row);
    if (start) {
      [before, after] = [Number(start[1]), Number(start[2])];
      hunks.push({ heading: row.replace(/^@@.*?@@ ?/, ''), lines: [] });
    } else if (mark === '+') lines.push({ kind: 'added', text, new: after++ });
    else if (mark === '-') lines.push({ kind: 'removed', text, old: before++ });
    else if (mark === ' ') lines.push({ kind: 'kept', text, old: before++, new: after++ });
    else if (mark === '\\' && last) last.lacksNewline = true;
  }
  return hunks;
}
