import { homedir } from 'node:os';
import path from 'node:path';
import { unescape } from 'node:querystring';
import { GitError } from './git-error.ts';
import { type GitResult, gitFailure, tryGit } from './run-git.ts';

/** Where a repository comes from. */
export interface Source {
  /** An absolute path, or a URL with no password in it. */
  location: string;
  /** `user:password`, percent-encoded, when the URL carried them. */
  credentials: string | null;
  /** The server's own SSH keys and stored passwords are not to be used for it. */
  ownTokenOnly?: boolean;
}

export function isPathSource(source: Source): boolean {
  return path.isAbsolute(source.location);
}

function parseUrl(text: string): Source {
  const url = URL.parse(text);
  if (url?.protocol === 'file:' && url.host === '' && !url.pathname.includes('%00')) {
    // This decoder leaves a stray % as it is.
    return { location: path.resolve(unescape(url.pathname)), credentials: null };
  }
  if (!url || !['https:', 'http:', 'ssh:', 'git:'].includes(url.protocol)) {
    throw new GitError('unavailable', 'Use an https, http, ssh or git URL, or an absolute path.');
  }

  let credentials = null;
  if (url.protocol.startsWith('http')) {
    if (url.username || url.password) credentials = `${url.username}:${url.password}`;
    url.username = '';
    // The address of a page about the repository, copied from a browser.
    url.pathname = url.pathname.replace(/^((?:\/[^/]+){2,}?)(\/-)?\/(tree|blob)\/.+/, '$1');
  }
  url.password = url.search = url.hash = '';
  return { location: url.href.replace(/\/+$/, ''), credentials };
}

/** Reads a path or URL as people paste it. It touches neither the disk nor the network. */
export function parseSource(input: string): Source {
  const text = input
    .trim()
    .replace(/^git clone\s+/, '')
    .replace(/^["'“‘](.*)["'”’]$/, '$1')
    .replace(/^~(?=\/|$)/, () => homedir());

  if (path.isAbsolute(text)) {
    return { location: path.resolve(text.replace(/\\([ ()&'])/g, '$1')), credentials: null };
  }
  if (/^(file:|[a-z][a-z+]*:\/\/)/i.test(text)) return parseUrl(text);
  if (/^(\w[\w.-]*@)?\w[\w.-]*:[^:\s]\S*$/.test(text)) return { location: text, credentials: null };
  if (/^\w[\w-]*(\.[\w-]+)+\/\S+$/.test(text)) return parseUrl(`https://${text}`);
  throw new GitError(
    'unavailable',
    'Give the full path of the repository, starting with / or ~, or the URL you would clone.',
  );
}

/** Turns git's complaint about a source into the fix for it. */
export function sourceFailure({ location }: Source, result: GitResult): GitError {
  const owned = /dubious ownership in repository at '(.*)'/.exec(result.stderr)?.[1];
  const fixes: [RegExp, string][] = [
    [
      /dubious ownership/,
      `${location} belongs to another user. If you trust it, run this as the user that runs Rumo, then try again: git config --global --add safe.directory '${owned}'`,
    ],
    [
      /transport '\w+' not allowed/,
      `An admin has set this project to use only its own token, never the server's SSH key. Add it by its https URL with a token (https://user:token@host/…), or ask an admin to add ${location}.`,
    ],
    [
      /could not read (Username|Password)|Authentication failed|returned error: 40[13]/,
      `${location} needs a password, or does not exist. Put an access token in the URL (https://user:token@host/…), which Rumo stores encrypted, or use an SSH URL. An existing project takes a new token in its settings.`,
    ],
    [
      /Permission denied \(|Host key verification failed/,
      `SSH refused ${location}. As the user that runs Rumo, run git ls-remote on it once to accept the host's key and check your own.`,
    ],
    [
      /promisor remote|lazy fetching disabled/,
      `${location} is a partial clone, so it lacks files of its own history. Give Rumo the URL that it was cloned from, or a full clone.`,
    ],
    [
      /cannot change to/,
      `There is no folder at ${location} that the Rumo server can open. Check the path.`,
    ],
    [
      /not a git repository|does not appear to be a git repository|repository '.*' not found/,
      `There is no git repository at ${location}. Check the address, or run git init there and commit.`,
    ],
  ];
  const fix = fixes.find(([pattern]) => pattern.test(result.stderr))?.[1];
  return new GitError(
    'unavailable',
    fix ?? `Could not read ${location}. ${gitFailure(result).message}`,
  );
}

/** The repository that a path lies in, so that a subfolder names the same one as its root. */
export async function locateSource(source: Source): Promise<Source> {
  if (!isPathSource(source)) return source;

  const ask = (question: string): Promise<GitResult> =>
    tryGit(['-C', source.location, 'rev-parse', question], { accountConfig: true });
  const checkout = await ask('--show-toplevel');
  const found = checkout.exitCode === 0 ? checkout : await ask('--absolute-git-dir');
  if (found.exitCode !== 0) throw sourceFailure(source, found);
  return { ...source, location: found.stdout.replace(/(\/\.git)?\n$/, '') };
}
