import { devNull } from 'node:os';
import { unescape } from 'node:querystring';
import { type GitOptions, type GitResult, tryGit } from './run-git.ts';
import { isPathSource, type Source } from './source.ts';

/** Runs a git command that reaches a source, with the source's credentials or else the account's. */
export async function tryAtSource(
  source: Source,
  args: string[],
  options: Pick<GitOptions, 'signal' | 'onStderr'>,
): Promise<GitResult> {
  const { ownTokenOnly = false } = source;
  const remoteProtocols = ownTokenOnly ? 'https:http:git' : 'https:http:ssh:git';
  const env = {
    GIT_ALLOW_PROTOCOL: isPathSource(source) ? 'file' : remoteProtocols,
    // Whatever git's configuration says, it reads the passwords in ~/.netrc.
    ...(ownTokenOnly && { HOME: devNull }),
    GIT_HTTP_LOW_SPEED_LIMIT: '1',
    GIT_HTTP_LOW_SPEED_TIME: '60',
  };
  const run = (more: Record<string, string> = {}): Promise<GitResult> =>
    tryGit(args, { ...options, accountConfig: !ownTokenOnly, env: { ...env, ...more } });
  if (source.credentials === null) return run();

  // In the environment a secret stays out of the process list and the clone's config.
  const runWith = (key: string, value: string): Promise<GitResult> =>
    run({ GIT_CONFIG_COUNT: '1', GIT_CONFIG_KEY_0: key, GIT_CONFIG_VALUE_0: value });
  const { origin } = new URL(source.location);
  const credentials = unescape(source.credentials);
  // With no password, it is either a user whom the account's credential helper knows, or a token by itself.
  if (source.credentials.endsWith(':')) {
    const result = await runWith(`credential.${origin}.username`, credentials.slice(0, -1));
    if (!/could not read Password|Authentication failed/.test(result.stderr)) return result;
  }
  const basic = Buffer.from(credentials).toString('base64');
  return runWith(`http.${origin}.extraHeader`, `Authorization: Basic ${basic}`);
}
