import { once } from 'node:events';
import { createReadStream } from 'node:fs';
import type { Readable } from 'node:stream';
import { setTimeout } from 'node:timers/promises';
import { getSystemErrorMap } from 'node:util';
import { limits } from '@rumo/contract';
import { CommandError } from '../exit-codes.ts';

export const patienceSeconds = 3;

/** It stops at the limit, since a pipe or a device may never end. */
async function readWhole(stream: Readable, name: string): Promise<Buffer<ArrayBuffer>> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of stream as AsyncIterable<Buffer>) {
      size += chunk.length;
      if (size > limits.attachmentBytes) break;
      chunks.push(chunk);
    }
  } catch (error) {
    const { errno = 0, message } = error as NodeJS.ErrnoException;
    const reason = getSystemErrorMap().get(errno)?.[1] ?? message;
    throw new CommandError('usage', `${name} cannot be read: ${reason}.`);
  }
  if (size <= limits.attachmentBytes) return Buffer.concat(chunks);
  const megabytes = limits.attachmentBytes / 1024 ** 2;
  throw new CommandError('usage', `${name} is over ${megabytes} MB, the most that Rumo takes.`);
}

export function readFile(file: string): Promise<Buffer<ArrayBuffer>> {
  return readWhole(createReadStream(file), file);
}

export function readStdin(): Promise<Buffer<ArrayBuffer>> {
  return readWhole(process.stdin, 'Standard input');
}

/** A script often inherits an open pipe that nobody writes to, and only its silence tells it from a slow one. */
export function isStdinIdle(): Promise<boolean> {
  const { stdin } = process;
  const spoken = Promise.race([once(stdin, 'readable'), once(stdin, 'end')]).then(
    () => false,
    () => true,
  );
  return Promise.race([spoken, setTimeout(patienceSeconds * 1000, true, { ref: false })]);
}
