import { setFlagsFromString } from 'node:v8';
import { ApiError } from '@rumo/contract';
import { CommandError, type Exit, exitCodes } from './exit-codes.ts';
import { watchInterrupts } from './io/interrupts.ts';
import { showStatus, tell } from './io/output.ts';

/** Runs a client command, and ends the process with its exit code. */
export async function run(command: () => Promise<Exit>): Promise<void> {
  // `fetch` parses HTTP in WebAssembly. Node would wait at exit for that to be optimised, for as long as a short command takes.
  setFlagsFromString('--liftoff-only');
  watchInterrupts();
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    // A reader such as `head` has all that it wants.
    if (error.code === 'EPIPE') process.exit();
    tell(`The output could not be written. (${error.message})`, 'red');
    process.exit(exitCodes.failed);
  });
  // Progress that nobody reads is no reason to stop.
  process.stderr.on('error', () => {});

  const exit = await command().catch((error: unknown): Exit => {
    if (!(error instanceof CommandError || error instanceof ApiError)) throw error;
    tell(error.message, 'red');
    return error instanceof CommandError ? error.exit : 'failed';
  });
  showStatus(null);
  // An interrupt has set its own code.
  process.exitCode ??= exitCodes[exit];
  // An idle standard input or a dead socket would keep the process alive.
  process.stdout.write('', (error) => error ?? process.exit());
}
