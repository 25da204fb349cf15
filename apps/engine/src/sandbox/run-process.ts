import { spawn } from 'node:child_process';
import { addAbortListener, once } from 'node:events';
import { stripVTControlCharacters } from 'node:util';
import { toStorable } from '@rumo/contract';

const keptHead = 4000;
const keptTail = 14_000;
const maxOutputCharacters = 50_000_000;

/**
 * Ends the whole process group when standard input closes. Rumo closes it to stop a command, and the
 * kernel closes it when Rumo dies, however that happens.
 */
const watchdog =
  'exec 3<&0 </dev/null; (read _ <&3; kill -KILL 0) >/dev/null 2>&1 & exec 3<&- 2>&1; exec "$@"';

export interface Outcome {
  /** `null` when it was ended before it could end itself. */
  exitCode: number | null;
  output: string;
}

/** Runs a program within limits of time and output. Whatever it has started ends with it. */
export async function runProcess(
  argv: string[],
  options: {
    cwd: string;
    env: Record<string, string>;
    timeoutSeconds: number;
    signal?: AbortSignal;
  },
): Promise<Outcome> {
  const { cwd, env, timeoutSeconds, signal } = options;
  signal?.throwIfAborted();
  const child = spawn('/bin/sh', ['-c', watchdog, 'sh', ...argv], {
    cwd,
    env,
    detached: true,
    stdio: ['pipe', 'pipe', 'ignore'],
  });
  let [head, tail, length, notice] = ['', '', 0, ''];
  function end(reason: string): void {
    notice ||= reason;
    child.stdin.destroy();
  }

  child.stdout.setEncoding('utf8').on('data', (text: string) => {
    const room = keptHead - head.length;
    head += text.slice(0, room);
    tail = (tail + text.slice(room)).slice(-keptTail);
    length += text.length;
    if (length > maxOutputCharacters) end('\n[Ended by Rumo: it printed too much.]');
  });
  const timer = setTimeout(() => {
    end(`\n[Ended by Rumo after ${timeoutSeconds} seconds.]`);
    // Without a sandbox, a process that has left the group could hold the pipe for ever.
    child.stdout.destroy();
  }, timeoutSeconds * 1000);
  const listening = signal && addAbortListener(signal, () => end(''));
  try {
    await once(child, 'close');
  } finally {
    clearTimeout(timer);
    listening?.[Symbol.dispose]();
  }
  signal?.throwIfAborted();

  const leftOut = length - head.length - tail.length;
  const output = `${head}${leftOut > 0 ? `\n[${leftOut} characters left out.]\n` : ''}${tail}${notice}`;
  return { exitCode: child.exitCode, output: toStorable(stripVTControlCharacters(output)) };
}
