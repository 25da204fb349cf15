import askForSecret from '@inquirer/password';
import { isPrivateChannel } from '@rumo/contract';
import { CommandError, type Exit } from '../exit-codes.ts';
import type { Flags } from '../flags.ts';
import { printJson, tell } from '../io/output.ts';
import { isStdinIdle, readStdin } from '../io/read-input.ts';
import { linksAt, parseOrigin, parseToken } from '../server/addresses.ts';
import { connect } from '../server/connect.ts';
import { findProject } from '../server/find-project.ts';
import { readVariables } from '../server/find-server.ts';
import { loginFile, saveLogin } from '../server/saved-login.ts';

async function promptForToken(origin: string): Promise<string> {
  tell(`Create an API token at ${linksAt(origin).tokens}`);
  const theme = { prefix: '', style: { message: String, answer: String, help: () => '' } };
  // The prompt takes Ctrl-C for itself, and rejects.
  return askForSecret(
    { message: 'Paste it here:', mask: true, theme },
    { output: process.stderr },
  ).catch(() => process.exit(130));
}

/** Never from an argument, which other users and the shell's history can read. */
async function readToken(origin: string): Promise<string> {
  const variables = readVariables();
  const own = (variables.origin ?? origin) === origin ? variables.token : undefined;
  if (process.stdin.isTTY) return own ?? promptForToken(origin);
  if (own && (await isStdinIdle())) return own;
  const token = (await readStdin()).toString().trim() || own;
  if (token) return token;
  throw new CommandError(
    'usage',
    `Create an API token at ${linksAt(origin).tokens}, then run: rumo login ${origin} < token-file`,
  );
}

export async function login(url: string, flags: Flags): Promise<Exit> {
  const origin = parseOrigin(url);
  const advice = {
    unreachable: 'Check the address, and that "rumo serve" is running there.',
    refused: `Create one at ${linksAt(origin).tokens}, and try again.`,
  };
  await connect({ origin, token: () => undefined, advice }).api('getHealth', {});
  if (!isPrivateChannel(origin))
    tell('This address is not encrypted, so others on the network can read the token.', 'yellow');

  const token = parseToken(await readToken(origin));
  const server = connect({ origin, token: () => token, advice });
  const user = await server.api('getMe', {});
  if (flags.project !== undefined) await findProject(server, flags.project);
  saveLogin({ origin, token });
  tell(`Logged in to ${origin} as ${user.name}. The token is in ${loginFile}`);
  if (flags.json) printJson({ url: origin, user });
  return 'done';
}
