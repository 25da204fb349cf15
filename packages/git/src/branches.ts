import { GitError } from './git-error.ts';
import { git, tryGit } from './run-git.ts';

interface Branch {
  name: string;
  commit: string;
  isHead: boolean;
}

/** Most recently changed first. */
export async function listBranches(
  clone: string,
  under: 'heads' | 'remotes' = 'heads',
): Promise<Branch[]> {
  const output = await git(clone, [
    'for-each-ref',
    '--sort=-committerdate',
    '--format=%(objectname)%00%(refname:lstrip=2)%00%(HEAD)',
    `refs/${under}`,
  ]);
  return output
    .split('\n')
    .filter(Boolean)
    .map((line) => {
      const [commit = '', name = '', mark] = line.split('\0');
      return { name, commit, isHead: mark === '*' };
    });
}

/** The branch that the source had checked out or, when it had none, the likeliest main line. */
export async function defaultBranch(clone: string): Promise<string> {
  const branches = await listBranches(clone);
  const branch =
    branches.find(({ isHead }) => isHead) ??
    branches.find(({ name }) => ['main', 'master', 'trunk'].includes(name)) ??
    branches[0];
  if (branch) return branch.name;
  throw new GitError(
    'unavailable',
    'The repository has no commits on any branch. Agents read committed content, so commit first.',
  );
}

export async function branchTip(clone: string, name: string): Promise<string> {
  const branch = (await listBranches(clone)).find((each) => each.name === name);
  if (branch) return branch.commit;
  throw new GitError(
    'not_found',
    `The repository has no branch "${name}". Choose another base branch, for the workstream or in the project's settings.`,
  );
}

/** The commit that a ref or an id names, if the clone has it. */
export async function findCommit(clone: string, name: string): Promise<string | null> {
  const { stdout } = await tryGit([
    `--git-dir=${clone}`,
    'rev-parse',
    '--quiet',
    '--verify',
    '--end-of-options',
    `${name}^{commit}`,
  ]);
  return stdout.trim() || null;
}

/** The same for a name that a person or an agent gave, such as `v1~2`. git would prefer a tag to a branch. */
export async function findNamedCommit(clone: string, name: string): Promise<string | null> {
  const isExact = /^(refs\/|[\da-f]{40})/.test(name);
  const ofBranch = isExact ? null : await findCommit(clone, `refs/heads/${name}`);
  return ofBranch ?? findCommit(clone, name);
}

/** Newest first. */
export async function listTags(clone: string): Promise<string[]> {
  const output = await git(clone, [
    'for-each-ref',
    '--sort=-version:refname',
    '--sort=-creatordate',
    '--format=%(refname:lstrip=2)',
    'refs/tags',
  ]);
  return output.split('\n').filter(Boolean);
}
