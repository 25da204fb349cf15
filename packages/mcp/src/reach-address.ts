import { setTimeout as sleep } from 'node:timers/promises';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import type { Link, LinkWatcher } from './link.ts';
import type { Secrets } from './secrets.ts';
import { ServerFailure } from './server-failure.ts';

const goodbyeMs = 1000;

function reasonOf(error: unknown): string {
  const cause = error instanceof Error && error.cause instanceof Error ? error.cause : error;
  return cause instanceof Error ? cause.message || ('code' in cause ? String(cause.code) : '') : '';
}

/** The library tells nobody who is waiting when an answer breaks off, and reads one of any length. */
function watchedFetch({ onBytes, onFailure }: LinkWatcher): typeof fetch {
  return async (url, init) => {
    // Following a redirect would take the secrets to an address that no admin has entered.
    const response = await fetch(url, { ...init, redirect: 'manual' }).catch((error: unknown) => {
      throw new ServerFailure('unreachable', reasonOf(error));
    });
    const location = response.status >= 300 && response.headers.get('location');
    if (location)
      throw new ServerFailure('refused', `It redirects to ${location}. Use that address.`);
    if (!response.body) return response;

    const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, controller) {
        onBytes(chunk.length);
        controller.enqueue(chunk);
      },
    });
    const isAnswer = init?.method === 'POST' && response.status === 200;
    response.body.pipeTo(writable).catch((error: unknown) => {
      // There is no error when the library has merely stopped reading.
      if (isAnswer && error) onFailure(new ServerFailure('ended', reasonOf(error)));
    });
    return new Response(readable, response);
  };
}

/** A server that speaks streamable HTTP. */
export function reachAddress(url: string, headers: Secrets, watcher: LinkWatcher): Link {
  const transport = new StreamableHTTPClientTransport(new URL(url), {
    requestInit: { headers },
    fetch: watchedFetch(watcher),
  });
  return {
    transport,
    async end() {
      await Promise.race([
        transport.terminateSession().catch(() => {}),
        sleep(goodbyeMs, null, { ref: false }),
      ]);
      await transport.close();
    },
  };
}
