import { createHash } from 'node:crypto';
import { fetchFromProvider as fetchThroughProxy } from '@rumo/models/http';
import { LRUCache } from 'lru-cache';
import type { ForgeSettings } from '../forge-client.ts';
import { ForgeError } from '../forge-error.ts';
import {
  failureOf,
  movedAway,
  notUnderstood,
  rateLimited,
  reasonIn,
  unreachable,
} from './failures.ts';
import { pauseAfter } from './rate-limit.ts';

/** What a forge's library sends its requests through. */
export interface Connection {
  /** Gives a successful answer in JSON, or throws a `ForgeError`. */
  fetch: (url: string | URL | Request, init?: RequestInit) => Promise<Response>;
  /** The last bytes of a job's log, or `null` if the forge does not give it. */
  download: (url: string) => Promise<string | null>;
}

interface Answer {
  body: string;
  headers: Record<string, string>;
}

const megabyte = 1024 * 1024;
const deadlineMs = 45_000;
const mostBytes = 50 * megabyte;
const mostLogBytes = megabyte / 4;
const mostRedirects = 5;

const answers = new LRUCache<string, Answer>({
  max: 2000,
  maxSize: 16 * megabyte,
  sizeCalculation: ({ body }) => body.length + 1,
});
const pauses = new LRUCache<string, Date>({ max: 1000 });

/**
 * A connection serves one operation, such as reading a pull request. All its requests share one
 * deadline and one allowance of bytes, so pages without end can neither hold it nor fill the memory.
 */
export function openConnection(settings: ForgeSettings): Connection {
  const { token } = settings;
  const forge = new URL(settings.apiUrl);
  const account = `${createHash('sha256').update(token).digest('hex')} ${forge.origin}`;
  const signal = AbortSignal.timeout(deadlineMs);
  let bytesLeft = mostBytes;

  async function readText({ body }: Response): Promise<string> {
    const chunks: Uint8Array[] = [];
    for await (const chunk of (body ?? []) as AsyncIterable<Uint8Array>) {
      bytesLeft -= chunk.length;
      if (bytesLeft < 0) throw notUnderstood(settings);
      chunks.push(chunk);
    }
    return Buffer.concat(chunks).toString();
  }

  /** This is the one place that adds the token, and it adds it only for the forge's own origin. */
  async function send(url: URL, init: RequestInit): Promise<Response> {
    const headers = new Headers(init.headers);
    headers.set('user-agent', 'Rumo');
    if (url.origin === forge.origin) headers.set('authorization', `Bearer ${token}`);
    const { method, body } = init;
    const request = { method, body, headers: Object.fromEntries(headers), signal };
    return fetchThroughProxy(url.href, { ...request, redirect: 'manual' });
  }

  async function follow(start: URL, init: RequestInit, mayGoTo: (url: URL) => boolean) {
    let url = start;
    for (let redirects = 0; redirects <= mostRedirects && mayGoTo(url); redirects++) {
      const response = await send(url, init);
      const location = response.headers.get('location');
      if (!location || response.status < 300 || response.status >= 400) return response;
      await response.body?.cancel();
      url = new URL(location, url);
      // Only these two redirects allow a write to be sent again.
      if (init.method !== 'GET' && ![307, 308].includes(response.status)) break;
    }
    throw movedAway(settings, url);
  }

  async function throwIfFailed(response: Response): Promise<void> {
    const hasFailed = !response.ok && response.status !== 304;
    const words = hasFailed ? reasonIn(await readText(response), token) : '';
    const retryAt = pauseAfter(response, words);
    if (retryAt) pauses.set(account, retryAt);
    if (!hasFailed) return;
    throw retryAt && [403, 429].includes(response.status)
      ? rateLimited(settings, retryAt)
      : failureOf(settings, response.status, words);
  }

  async function attempt<Result>(work: () => Promise<Result>): Promise<Result> {
    const retryAt = pauses.get(account);
    if (retryAt && retryAt > new Date()) throw rateLimited(settings, retryAt);
    try {
      return await work();
    } catch (error) {
      throw error instanceof ForgeError ? error : unreachable(settings, error);
    }
  }

  async function ask(url: URL, init: RequestInit): Promise<Answer> {
    const method = init.method ?? 'GET';
    const key = `${account} ${method} ${url.href}`;
    const known = answers.get(key);
    const etag = known?.headers.etag;
    const headers = new Headers(init.headers);
    if (etag) headers.set('if-none-match', etag);

    const request = { ...init, method, headers };
    const response = await follow(url, request, ({ origin }) => origin === forge.origin);
    await throwIfFailed(response);
    const fresh = Object.fromEntries(response.headers);
    // A page that has not changed may have gained a link to a next one.
    if (known && response.status === 304)
      return { body: known.body, headers: { ...known.headers, ...fresh } };

    const answer = { body: await readText(response), headers: fresh };
    if (!fresh['content-type']?.includes('json')) throw notUnderstood(settings);
    if (method === 'GET' && fresh.etag) answers.set(key, answer);
    return answer;
  }

  async function downloadEnd(url: URL): Promise<string> {
    // Logs are kept in object stores. Plain HTTP elsewhere would let a forge read from Rumo's own network.
    const mayGoTo = (to: URL) => to.protocol === 'https:' || to.hostname === forge.hostname;
    const response = await follow(url, { method: 'GET' }, mayGoTo);
    await throwIfFailed(response);
    let end = Buffer.alloc(0);
    for await (const chunk of (response.body ?? []) as AsyncIterable<Uint8Array>)
      end = Buffer.concat([end, chunk]).subarray(-mostLogBytes);
    return end.toString().replaceAll(token, '[token]');
  }

  return {
    async fetch(url, init = {}) {
      const address = new URL(url instanceof Request ? url.url : url);
      const { body, headers } = await attempt(() => ask(address, init));
      return new Response(body, { headers });
    },
    // A log that has expired, or whose store is out of reach, must not keep a check from being addressed.
    download: (url) => attempt(() => downloadEnd(new URL(url))).catch(() => null),
  };
}
