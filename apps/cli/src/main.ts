import { Command, InvalidArgumentError } from 'commander';
import envPaths from 'env-paths';
import manifest from '../../../package.json' with { type: 'json' };
import type * as serverCommands from './server-commands.ts';
import { declareClientCommands } from './terminal/declare-commands.ts';

function parsePort(value: string): number {
  if (/^\d{1,5}$/.test(value) && Number(value) <= 65_535) return Number(value);
  throw new InvalidArgumentError('A port is a number from 0 to 65535.');
}

function parseUrl(value: string): string {
  if (/^https?:/.test(value) && URL.canParse(value)) return value;
  throw new InvalidArgumentError('Give an address such as http://127.0.0.1:4747.');
}

const program = new Command('rumo').description(manifest.description).version(manifest.version);

function command(name: string, description: string, isDefault = false): Command {
  return program
    .command(name, { isDefault })
    .description(description)
    .option(
      '--data-dir <folder>',
      'where Rumo keeps its data',
      envPaths('rumo', { suffix: '' }).data,
    );
}

/** The server's code is loaded only by the commands that need it. */
function onServer<Args extends unknown[]>(
  choose: (commands: typeof serverCommands) => (...args: Args) => Promise<void>,
): (...args: Args) => Promise<void> {
  return async (...args) => {
    const commands = await import('./server-commands.ts');
    try {
      await choose(commands)(...args);
    } catch (error) {
      const message = commands.explain(error);
      if (message === undefined) throw error;
      console.error(message);
      process.exit(1);
    }
  };
}

command('serve', 'run the API, the engine and the web app on one port (the default)', true)
  .option('--port <number>', 'the port to listen on; 0 picks a free one', parsePort, 4747)
  .option('--host <address>', 'the address to listen on', '127.0.0.1')
  .option('--no-open', 'do not open a browser')
  .option('--no-engine', 'leave turns to "rumo engine" processes')
  .allowExcessArguments()
  .hook('preAction', ({ args: [stray] }) => {
    if (stray === undefined) return;
    program.error(
      `"${stray}" is no command, or is not first on the line. "rumo --help" lists the commands.`,
    );
  })
  .action(onServer(({ serve }) => serve));

command('engine', 'run agents and checks for a server, on this machine or another')
  .requiredOption('--api-url <url>', "the server's address", parseUrl)
  .option('--name <name>', "what admins know it by; by default, the machine's name")
  .action(onServer(({ engine }) => engine));

command('seed', 'add the example project, unless it is there').action(onServer(({ seed }) => seed));

command('backup', 'write the data and repositories to one archive, also while Rumo runs')
  .argument('<file>', 'the archive to create')
  .action(onServer(({ backup }) => backup));

command('restore', 'read an archive into an empty installation, on either database')
  .argument('<file>', 'the archive to read')
  .option('--secret-key <file>', "the old installation's secret.key, so that stored keys work")
  .action(onServer(({ restore }) => restore));

command('doctor', 'check Node, git, the sandbox, the database, the log and each connection').action(
  onServer(({ doctor }) => doctor),
);

command('reset-password', 'give an account a new password, and print it')
  .argument('<email>', "the account's address")
  .action(onServer(({ resetPassword }) => resetPassword));

declareClientCommands(program);

await program.parseAsync();
