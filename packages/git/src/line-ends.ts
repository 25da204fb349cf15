import { diffArrays } from 'diff';

/** Past this many changed lines, comparing takes too long, and little of the old text is left anyway. */
const maxComparedEdits = 2000;

export function withoutCarriageReturns(text: string): string {
  return text.replaceAll('\r\n', '\n');
}

/**
 * Reading hides carriage returns, so a model's text has none. This gives each line that is left of
 * `before` the end that it had, and a new line the end of the line that it replaces or follows.
 */
export function keepLineEnds(before: string, after: string): string {
  if (!before.includes('\r\n')) return after;
  const plain = withoutCarriageReturns(after);
  if (!/(?<!\r)\n/.test(before)) return plain.replaceAll('\n', '\r\n');

  const ends = before.match(/\r?\n/g) ?? [];
  const lines = plain.split('\n');
  const changes = diffArrays(withoutCarriageReturns(before).split('\n'), lines, {
    maxEditLength: maxComparedEdits,
  }) ?? [{ added: true, removed: false, count: lines.length }];

  const newEnds: string[] = [];
  let replaced: string[] = [];
  let passed = 0;
  for (const { added, removed, count } of changes) {
    if (removed) replaced = ends.slice(passed, (passed += count));
    else {
      for (let line = 0; line < count; line += 1) {
        const own = added ? replaced[line] : ends[passed++];
        newEnds.push(own ?? newEnds.at(-1) ?? ends[0] ?? '\n');
      }
      replaced = [];
    }
  }
  return lines
    .map((line, index) => line + (index < lines.length - 1 ? newEnds[index] : ''))
    .join('');
}
