import type { Readable } from 'node:stream';
import { devNull } from 'node:os';
import { execa } from 'execa';
import { GitError } from './git-error.ts';
import { launch } from './launch.ts';
import { findLock, outlastLock } from './stale-lock.ts';

/** What git needs to find programs, the network and the account's own credentials, in a keyring too. */
const inherited =
  /^(PATH|HOME|USER|TMPDIR|XDG_\w+|DBUS_SESSION_BUS_ADDRESS|GNUPGHOME|PASSWORD_STORE_DIR|GCM_\w+|SSH_AUTH_SOCK|GIT_SSH_COMMAND|GIT_SSL_CAINFO|SSL_CERT_\w+|(https?|all|no)_proxy)$/i;

const defaultMaxBytes = 100_000_000;

export interface GitOptions {
  input?: string;
  signal?: AbortSignal;
  /** Output past this is dropped, and `truncated` is set. */
  maxBytes?: number;
  /** Reaching a source needs the account's git configuration; reading must not depend on it. */
  accountConfig?: boolean;
  env?: Record<string, string>;
  /** `latin1` gives each byte of the output as one character. */
  encoding?: 'latin1';
  /** Gives the command that runs git's own inside a sandbox. */
  confine?: (argv: string[]) => string[] | Promise<string[]>;
  onStderr?: (chunk: string) => void;
}

export interface GitResult {
  exitCode: number | undefined;
  stdout: string;
  stderr: string;
  truncated: boolean;
}

// By default git does not sync loose objects, and the database may be about to name one.
const settings = [
  `core.hooksPath=${devNull}`,
  'core.fsmonitor=false',
  'core.fsync=committed',
  'core.fsyncMethod=batch',
].flatMap((each) => ['-c', each]);

function environment(options: GitOptions): Record<string, string | undefined> {
  return {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => inherited.test(name))),
    ...(options.accountConfig ? {} : { GIT_CONFIG_GLOBAL: devNull, GIT_CONFIG_NOSYSTEM: '1' }),
    LC_ALL: 'C.UTF-8',
    GIT_LITERAL_PATHSPECS: '1',
    GIT_TERMINAL_PROMPT: '0',
    GIT_ASKPASS: '',
    GCM_INTERACTIVE: 'never',
    SSH_ASKPASS_REQUIRE: 'never',
    ...options.env,
  };
}

async function runOnce(args: string[], options: GitOptions): Promise<GitResult> {
  const argv = ['git', ...settings, ...args];
  const { signal, input = '', maxBytes = defaultMaxBytes } = options;
  let stderr = '';
  function onStderr(text: string): void {
    if (stderr.length < maxBytes) stderr += text;
    options.onStderr?.(text);
  }
  const { errorCode, exitCode, stdout, truncated } = await launch(
    { argv: (await options.confine?.(argv)) ?? argv, env: environment(options), input, maxBytes },
    { signal, onStderr },
  );
  if (errorCode === 'ENOENT') {
    throw new GitError('unavailable', 'git is not on the PATH of the Rumo server. Install it.');
  }
  return { exitCode, stdout: stdout.toString(options.encoding), stderr, truncated };
}

/** A fetch that was killed can leave a lock on each ref that it was moving. */
const maxLocks = 100;

/**
 * Runs git with no hooks and no way to prompt, and leaves the exit code to the caller. A command that
 * meets a lock in its `--git-dir` is run again when the lock is gone.
 */
export async function tryGit(args: string[], options: GitOptions = {}): Promise<GitResult> {
  const gitDir = /^--git-dir=(.*)/s.exec(args[0] ?? '')?.[1];
  for (let locks = 0; ; locks += 1) {
    const result = await runOnce(args, options);
    const lock = result.exitCode !== 0 && gitDir && findLock(gitDir, result.stderr);
    if (!lock || locks === maxLocks) return result;
    await outlastLock(lock);
  }
}

/** Runs git in one of Rumo's own clones, and throws if it fails. */
export async function git(clone: string, args: string[], options?: GitOptions): Promise<string> {
  const result = await tryGit([`--git-dir=${clone}`, ...args], options);
  if (result.exitCode !== 0) throw gitFailure(result);
  return result.stdout;
}

/** The same, for input or output that may be large or no text. */
export function streamGit(
  clone: string,
  args: string[],
  input: Readable | '' = '',
  env?: GitOptions['env'],
): Readable {
  return execa('git', [...settings, `--git-dir=${clone}`, ...args], {
    env: environment({ env }),
    extendEnv: false,
    input,
    buffer: { stdout: false },
  }).readable();
}

export function gitFailure({ stderr }: Pick<GitResult, 'stderr'>): GitError {
  const lines = stderr.split(/[\r\n]+/).filter(Boolean);
  const complaints = lines.filter((line) => /^(fatal|error|ssh):/.test(line));
  const said = (complaints.length > 0 ? complaints : lines).slice(-3).join(' ');
  return new GitError(
    'unavailable',
    said ? `git said: ${said.slice(0, 1000)}` : 'git was stopped.',
  );
}
