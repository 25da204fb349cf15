import type { Flag } from '@rumo/contract';
import type { ChangedLine, ChangedLines } from '@rumo/git';
import { toFlag } from './inspection.ts';

/** Where in the added lines, joined, the rules find a secret. They are large, so they load when first needed. */
async function findSecrets(
  filePath: string,
  content: string,
): Promise<(readonly [number, number])[]> {
  const [{ lintSource }, preset] = await Promise.all([
    import('@secretlint/core'),
    import('@secretlint/secretlint-rule-preset-recommend'),
  ]);
  // An agent could otherwise switch the rules off with a comment.
  const rules = preset.rules
    .filter(({ meta }) => !meta.id.endsWith('filter-comments'))
    .map((rule) => ({ id: rule.meta.id, rule }));
  const { messages } = await lintSource({
    source: { filePath, content, contentType: 'text' },
    options: {
      noPhysicFilePath: true,
      config: { rules },
    },
  });
  return messages.map(({ range }) => range);
}

/** The line on which a secret starts, cut off after its first characters, so that the flag does not spread it. */
function toMaskedLine(added: ChangedLine[], content: string, start: number): ChangedLine[] {
  const before = content.slice(0, start).split('\n');
  const line = added[before.length - 1];
  return line
    ? [{ ...line, text: `${before.at(-1)?.slice(-60)}${content.slice(start, start + 4)}••••` }]
    : [];
}

export async function flagSecrets(files: ChangedLines[]): Promise<Flag[]> {
  const flags: Flag[] = [];
  for (const file of files.filter(({ added }) => added.length > 0)) {
    const content = file.added.map(({ text }) => text).join('\n');
    const starts = (await findSecrets(file.path, content))
      .map(([start]) => start)
      .toSorted((a, b) => a - b);
    // What comes before a line's second secret holds its first.
    const lines = starts
      .flatMap((start) => toMaskedLine(file.added, content, start))
      .filter(({ line }, index, all) => all[index - 1]?.line !== line);
    if (lines.length > 0) flags.push(toFlag('secret', file, lines));
  }
  return flags;
}
