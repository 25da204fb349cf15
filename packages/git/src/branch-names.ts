import { tryGit } from './run-git.ts';

const longestSlug = 50;

/** Some file systems ignore letter case, and git cannot have both a branch `a` and a branch `a/b`. */
export function isBranchFree(name: string, taken: string[]): boolean {
  const folder = `${name.toLowerCase()}/`;
  return !taken
    .map((each) => `${each.toLowerCase()}/`)
    .some((other) => other.startsWith(folder) || folder.startsWith(other));
}

/** Rumo's branches have a prefix, so that no title can name one that CI deploys from. */
export function branchPrefix(taken: string[]): string {
  return taken.some((name) => name.toLowerCase() === 'rumo') ? 'rumo-' : 'rumo/';
}

function slugOf(title: string): string {
  const words = title
    .normalize('NFKC')
    .toLowerCase()
    .replace(/['’]/g, '')
    .match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu);
  const all = Array.from(words?.join('-') ?? 'work');
  if (all.length <= longestSlug) return all.join('');
  return all
    .slice(0, longestSlug + 1)
    .join('')
    .replace(/-[^-]*$/, '');
}

/** A free name for a branch, with the words of a title in whatever script they are. */
export function branchForTitle(title: string, taken: string[]): string {
  const plain = branchPrefix(taken) + slugOf(title);
  let name = plain;
  for (let number = 2; !isBranchFree(name, taken); number += 1) name = `${plain}-${number}`;
  return name;
}

/** Stricter than git, so that the name needs no quotes in a shell. */
export async function isBranchName(name: string): Promise<boolean> {
  const isPlain =
    /^[\p{L}\p{N}_][\p{L}\p{M}\p{N}_./+-]*$/u.test(name) && !/^(HEAD$|refs\/)/.test(name);
  // A ref is a file, and git adds `.lock` to its name.
  const fits = Buffer.byteLength(name) <= 250;
  return (
    isPlain && fits && (await tryGit(['check-ref-format', `refs/heads/${name}`])).exitCode === 0
  );
}
