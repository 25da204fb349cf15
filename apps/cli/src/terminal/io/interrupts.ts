import { constants } from 'node:os';
import { showStatus, tell } from './output.ts';

const graceMs = 5000;
let deferred: AbortController | undefined;

function interrupt(signal: NodeJS.Signals): void {
  // npm forwards a Ctrl-C that the terminal has already sent.
  if (deferred?.signal.aborted) return;
  process.exitCode = 128 + constants.signals[signal];
  showStatus(null);
  if (!deferred) process.exit();
  deferred.abort();
  setTimeout(() => {
    tell('Rumo did not confirm the stop, so the agent may still be at work.', 'yellow');
    process.exit();
  }, graceMs);
}

/** Ctrl-C ends the process with 130, as a shell expects, and SIGTERM with 143. */
export function watchInterrupts(): void {
  process.on('SIGINT', interrupt).on('SIGTERM', interrupt);
}

/** From now on an interrupt aborts this signal, and leaves the command a moment to stop what it has started. */
export function deferInterrupts(): AbortSignal {
  deferred ??= new AbortController();
  return deferred.signal;
}
