import { tell } from '../io/output.ts';

const longMs = 10_000;
let timer: NodeJS.Timeout | undefined;

/** A pipe shows no status line, so a wait for an engine that goes on is put into words. */
export function noteWaitForEngine(isWaiting: boolean): void {
  if (isWaiting) {
    const words = 'No engine has taken this yet. An admin can see why in Settings → Engines.';
    timer ??= setTimeout(() => tell(words, 'yellow'), longMs).unref();
  } else {
    clearTimeout(timer);
    timer = undefined;
  }
}
