import { findCommit } from './branches.ts';
import { tryAtSource } from './reach-source.ts';
import { type Source, sourceFailure } from './source.ts';

const longestFetchMs = 60_000;

/** Brings in the first of these refs that the source has, and gives its commit. No ref of the clone moves. */
export async function fetchRef(
  clone: string,
  source: Source,
  refs: string[],
): Promise<string | null> {
  const signal = AbortSignal.timeout(longestFetchMs);
  async function atSource(command: string[], names: string[]): Promise<string> {
    const args = [`--git-dir=${clone}`, ...command, '--', source.location, ...names];
    const result = await tryAtSource(source, args, { signal });
    if (result.exitCode !== 0) throw sourceFailure(source, result);
    return result.stdout;
  }

  const listed = (await atSource(['ls-remote'], refs)).split('\n').map((line) => line.split('\t'));
  const [commit, ref] = listed.find(([, name = '']) => refs.includes(name)) ?? [];
  if (!commit || !ref) return null;
  const flags = [
    '--no-tags',
    '--no-write-fetch-head',
    '--update-shallow',
    '--no-recurse-submodules',
  ];
  await atSource(['fetch', '--quiet', ...flags], [ref]);
  return findCommit(clone, commit);
}
