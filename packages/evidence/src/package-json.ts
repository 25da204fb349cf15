import type { ChangedLine, ChangedLines } from '@rumo/git';
import { z } from 'zod';
import { type Inspection, linesOf, readText } from './inspection.ts';

const table = z.record(z.string(), z.unknown()).catch({});
type Table = z.output<typeof table>;

export function isPackageJson(path: string): boolean {
  return /(^|\/)package\.json$/.test(path);
}

/** One that is no JSON has nothing in it. The check will say what is wrong with it. */
export async function readPackageJson(
  clone: string,
  commit: string,
  path: string,
): Promise<(section: string) => Table> {
  const text = await readText(clone, commit, path);
  let sections: Table = {};
  try {
    sections = table.parse(JSON.parse(text));
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
  }
  return (section) => table.parse(sections[section]);
}

/** The entries of these sections whose values differ, whatever has happened to their order and their commas. */
export async function findChangedEntries(
  { clone, baseCommit, commit }: Inspection,
  file: ChangedLines,
  sections: string[],
): Promise<{ name: string; before: unknown; after: unknown }[]> {
  const [before, after] = await Promise.all([
    readPackageJson(clone, baseCommit, file.oldPath ?? file.path),
    readPackageJson(clone, commit, file.path),
  ]);
  const [was, is] = [before, after].map(
    (read) => new Map(sections.flatMap((section) => Object.entries(read(section)))),
  );
  return [...new Set([...(was?.keys() ?? []), ...(is?.keys() ?? [])])]
    .map((name) => ({ name, before: was?.get(name), after: is?.get(name) }))
    .filter((entry) => JSON.stringify(entry.before) !== JSON.stringify(entry.after));
}

export function linesNaming(file: ChangedLines, entries: { name: string }[]): ChangedLine[] {
  return linesOf(file).filter(({ text }) =>
    entries.some(({ name }) => text.includes(`${JSON.stringify(name)}:`)),
  );
}
