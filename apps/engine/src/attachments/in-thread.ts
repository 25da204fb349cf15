import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Match } from '@rumo/git';
import pLimit from 'p-limit';
import { Unreadable } from './unreadable.ts';

const maxMs = 30_000;
const maxMegabytes = 1024;
/** Memory is measured for the whole process, so one PDF could be blamed for what another takes. */
const limitPdfs = pLimit(1);
const limitSearches = pLimit(2);

async function inThread<Answer>(workerData: object, signal: AbortSignal): Promise<Answer> {
  const worker = new Worker(new URL('text-worker.js', import.meta.url), {
    workerData,
    resourceLimits: { maxOldGenerationSizeMb: maxMegabytes },
  });
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), maxMs);
  // What a PDF's streams unpack to lies outside the heap, where the thread's own limit does not reach.
  const ceiling = process.memoryUsage.rss() + maxMegabytes * 1024 * 1024;
  const watch = setInterval(() => process.memoryUsage.rss() > ceiling && giveUp.abort(), 100);
  try {
    const [answer] = (await once(worker, 'message', {
      signal: AbortSignal.any([signal, giveUp.signal]),
    })) as [Answer];
    return answer;
  } catch (error) {
    const isOutOfMemory = /ERR_WORKER_OUT_OF_MEMORY/.test(String(error));
    throw giveUp.signal.aborted || isOutOfMemory ? new Unreadable('too_large') : error;
  } finally {
    clearTimeout(timer);
    clearInterval(watch);
    await worker.terminate();
  }
}

/** Each page's text, under its number. */
export async function readPdf(pdf: Uint8Array, signal: AbortSignal): Promise<string> {
  const pages = await limitPdfs(() => inThread<string[] | 'encrypted' | 'broken'>({ pdf }, signal));
  if (typeof pages === 'string') throw new Unreadable(pages);
  if (!pages.some((text) => /\S/.test(text))) throw new Unreadable('no_text');
  return pages
    .map((text, index) => `[Page ${index + 1}]\n${text.trim() || '[It holds no text.]'}`)
    .join('\n');
}

export function findLines(
  search: { text: string; pattern: RegExp; limit: number },
  signal: AbortSignal,
): Promise<Omit<Match, 'path'>[]> {
  return limitSearches(() => inThread(search, signal));
}
