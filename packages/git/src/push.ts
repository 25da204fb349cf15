import { GitError } from './git-error.ts';
import { tryAtSource } from './reach-source.ts';
import { askSource } from './refresh.ts';
import { gitFailure } from './run-git.ts';
import { isPathSource, type Source } from './source.ts';

const longestPushMs = 5 * 60_000;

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
  const remote = result.stderr.split('\n').filter((line) => /^remote:|\[.*rejected\]/.test(line));
  const said = remote.join(' ').replace(/\s+/g, ' ').slice(0, 1000) || gitFailure(result).message;
  throw new GitError(
    'unavailable',
    `${source.location} did not take the branch ${branch}. Let the account that runs Rumo push there, or download the patch. ${said}`,
  );
}

/** An SSH host may be an alias from the account's configuration, such as `github.com-work`, which no browser can open. */
function originOfSshHost(host: string): string | null {
  const publicForge = /(?:^|\.)(git(?:hub|lab)\.com)(?:$|[-_])/.exec(host)?.[1];
  if (publicForge) return `https://${publicForge}`;
  return /\.[a-z]+$/.test(host) ? `https://${host}` : null;
}

/** The page that opens a pull or merge request, for a source on GitHub or GitLab. */
export function compareUrl(
  location: string,
  { base, branch }: { base: string; branch: string },
): string | null {
  const url = URL.parse(
    location.includes('://') ? location : `ssh://${location.replace(':', '/')}`,
  );
  if (!url) return null;
  const origin = url.protocol.startsWith('http') ? url.origin : originOfSshHost(url.hostname);
  if (!origin) return null;
  const project = origin + url.pathname.replace(/(\.git)?\/*$/, '');
  const range = [base, branch]
    .map((name) => encodeURIComponent(name).replaceAll('%2F', '/'))
    .join('...');
  if (/(^|\.)github\./.test(url.hostname)) return `${project}/compare/${range}?expand=1`;
  return /(^|\.)gitlab\./.test(url.hostname) ? `${project}/-/compare/${range}` : null;
}
