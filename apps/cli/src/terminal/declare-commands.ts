import { type Command, InvalidArgumentError, Option } from 'commander';
import { type Exit, exitCodes } from './exit-codes.ts';

function parseCount(value: string): number {
  if (/^[1-9]\d{0,8}$/.test(value)) return Number(value);
  throw new InvalidArgumentError('Give a whole number, such as 50.');
}

function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

/** Each command is loaded only when it runs, so that none waits for another's libraries. */
function onDemand<Args extends unknown[]>(
  load: () => Promise<(...args: Args) => Promise<Exit>>,
): (...args: Args) => Promise<void> {
  return async (...args) => {
    const [{ run }, command] = await Promise.all([import('./run.ts'), load()]);
    await run(() => command(...args));
  };
}

/** The commands that are clients of the API. */
export function declareClientCommands(program: Command): void {
  const command = (name: string, description: string): Command =>
    program
      .command(name)
      .description(description)
      .option('--json', 'print the result as JSON')
      .exitOverride(({ exitCode }) => process.exit(exitCode && exitCodes.usage));

  const onServer = (name: string, description: string): Command =>
    command(name, description).option(
      '--data-dir <folder>',
      'use the Rumo that runs on this folder',
    );

  const inProject = (name: string, description: string): Command =>
    onServer(name, description).option(
      '--project <project>',
      "a project's name, id or link (default: this checkout's)",
    );

  const withMessage = (name: string, description: string): Command =>
    inProject(name, description)
      .showHelpAfterError('(Put a hashtag in quotes, and -- before words that start with a dash.)')
      .option('--file <path>', 'attach a file; may be repeated', collect)
      .option('--session <hashtag>', 'go on in this session, given by its hashtag or link')
      .addOption(new Option('--name <name>', 'name the new session').conflicts('session'));

  withMessage('ask', 'ask about the repository; it changes nothing')
    .argument('[question...]', 'standard input is added to it; "-" waits for that input')
    .option('--ref <ref>', 'ask about a branch, tag, commit, pull:<number> or "working"')
    .option('--stream', 'write each word as it comes, also to a pipe or a file')
    .action(onDemand(async () => (await import('./commands/ask.ts')).ask));

  withMessage('build', 'have an agent make a change, for you to review')
    .argument('[text...]', 'standard input is added to it; "-" waits for that input')
    .option('--base <branch>', "build on this branch (default: the project's base branch)")
    .option('--wait', 'show progress, and exit by the outcome (the default in a terminal)')
    .option('--no-wait', 'exit as soon as the task exists')
    .action(onDemand(async () => (await import('./commands/build.ts')).build));

  inProject('sessions', 'list sessions, the latest first')
    .option('--limit <number>', 'list at most this many', parseCount, 20)
    .addOption(new Option('--all', 'list those of every project').conflicts('project'))
    .action(onDemand(async () => (await import('./commands/sessions.ts')).sessions));

  inProject('mcp', "let an editor's agent ask Rumo and read its sessions, over stdio").action(
    onDemand(async () => (await import('./commands/mcp.ts')).mcp),
  );

  onServer('add', 'add a repository as a project')
    .argument('[source]', 'a path or a URL (default: this checkout)')
    .option('--name <name>', "name the project (default: the repository's name)")
    .action(onDemand(async () => (await import('./commands/add.ts')).add));

  command('login', 'save an API token for a Rumo server')
    .argument('<url>', "the server's address")
    .option('--project <project>', 'also check that the token reaches this project')
    .action(onDemand(async () => (await import('./commands/login.ts')).login));

  command('logout', 'forget the saved login').action(
    onDemand(async () => (await import('./commands/logout.ts')).logout),
  );
}
