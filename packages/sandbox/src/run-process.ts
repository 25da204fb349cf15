import { addAbortListener, once } from 'node:events';
import { stripVTControlCharacters } from 'node:util';
import { toStorable } from '@rumo/contract';
import type { GuardedProcess } from './guarded-process.ts';

const keptHead = 4000;
const keptTail = 14_000;
const maxOutputCharacters = 50_000_000;

export interface Outcome {
  /** `null` when it was ended before it could end itself. */
  exitCode: number | null;
  output: string;
}

/** Waits for a process to end, within limits of time and output. */
export async function collect(
  { child, end }: GuardedProcess,
  { timeoutSeconds, signal }: { timeoutSeconds: number; signal?: AbortSignal },
): Promise<Outcome> {
  let [head, tail, length, notice] = ['', '', 0, ''];
  const outputs = [child.stdout, child.stderr];
  function cutOff(reason: string): void {
    notice ||= reason;
    end();
    // Without a sandbox, a process that has left the group could hold the pipes for ever.
    for (const output of outputs) output.destroy();
  }
  function keep(text: string): void {
    const room = keptHead - head.length;
    head += text.slice(0, room);
    tail = (tail + text.slice(room)).slice(-keptTail);
    length += text.length;
    if (length > maxOutputCharacters) cutOff('\n[Ended by Rumo: it printed too much.]');
  }

  child.stdin.end();
  for (const output of outputs) output.setEncoding('utf8').on('data', keep);
  const timer = setTimeout(
    () => cutOff(`\n[Ended by Rumo after ${timeoutSeconds} seconds.]`),
    timeoutSeconds * 1000,
  );
  const listening = signal && addAbortListener(signal, () => cutOff(''));
  try {
    await once(child, 'close');
  } finally {
    clearTimeout(timer);
    listening?.[Symbol.dispose]();
  }
  signal?.throwIfAborted();

  const leftOut = length - head.length - tail.length;
  const output = `${head}${leftOut > 0 ? `\n[${leftOut} characters left out.]\n` : ''}${tail}${notice}`;
  return {
    exitCode: notice ? null : child.exitCode,
    output: toStorable(stripVTControlCharacters(output)),
  };
}
