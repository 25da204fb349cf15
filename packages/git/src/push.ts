import { GitError, type GitErrorReason } from './git-error.ts';
import { tryAtSource } from './reach-source.ts';
import { askSource } from './refresh.ts';
import { gitFailure, type GitResult } from './run-git.ts';
import { isPathSource, type Source } from './source.ts';

const longestPushMs = 5 * 60_000;

function pushFailure({ location }: Source, branch: string, result: GitResult): GitError {
  const { stderr } = result;
  const remote = stderr.split('\n').filter((line) => /^remote:|\[.*rejected\]/.test(line));
  const said = remote.join(' ').replace(/\s+/g, ' ').slice(0, 1000) || gitFailure(result).message;
  const failure = (reason: GitErrorReason, fix: string): GitError =>
    new GitError(reason, `${location} did not take the branch ${branch}. ${fix} ${said}`);

  if (/\[rejected\]|cannot lock ref|failed to update ref|incorrect old value/.test(stderr))
    return failure('behind', 'Someone pushed to it at the same moment. Deliver again.');
  if (/protected branch|branch .* is protected/i.test(stderr))
    return failure(
      'refused',
      "It is protected. Rename it in Rumo, or let Rumo's account push to it.",
    );
  if (/declined|rule violations/.test(stderr))
    return failure(
      'refused',
      'A rule there refused the push. Meet the rule or have it changed, then deliver again; or download the patch.',
    );
  if (
    /Authentication failed|could not read (Username|Password)|returned error: 40[13]/.test(stderr)
  )
    return failure(
      'refused',
      'Its token has expired, or may not write. Give the project another in its settings, or download the patch.',
    );
  if (
    /Failed to connect|Could not resolve|Connection (refused|timed out)|returned error: 5\d\d/.test(
      stderr,
    )
  )
    return failure(
      'unavailable',
      'It cannot be reached just now. The work is kept: deliver again later.',
    );
  return failure(
    stderr.includes('[remote rejected]') ? 'refused' : 'unavailable',
    'Let the account that runs Rumo push there, or download the patch.',
  );
}

/** Never with force: a branch that has another history is refused. */
export async function pushBranch(
  clone: string,
  source: Source,
  { branch, commit }: { branch: string; commit: string },
): Promise<void> {
  // After a push, git would otherwise repack the person's own repository when it saw fit.
  const leaveAlone = isPathSource(source)
    ? ['--receive-pack=git -c receive.autogc=false receive-pack']
    : [];
  const flags = ['--quiet', '--no-follow-tags', '--no-recurse-submodules', ...leaveAlone];
  const result = await tryAtSource(
    source,
    [
      `--git-dir=${clone}`,
      'push',
      ...flags,
      '--',
      source.location,
      `${commit}:refs/heads/${branch}`,
    ],
    {
      signal: AbortSignal.timeout(longestPushMs),
    },
  );
  if (result.exitCode === 0) return;
  // An earlier push, whose end Rumo never saw, may have got there first.
  if ((await askSource(source, `refs/heads/${branch}`))?.startsWith(commit)) return;
  throw pushFailure(source, branch, result);
}
