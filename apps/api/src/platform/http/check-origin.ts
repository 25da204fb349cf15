import type { IncomingMessage } from 'node:http';
import { loopbackHost } from '@rumo/contract';
import { RumoError } from '../errors.ts';

/**
 * A foreign Host is how DNS rebinding arrives, and a foreign Origin is another site acting with the
 * person's cookie. Cookies ignore ports, so another port on loopback is foreign too.
 */
export function checkOrigin(
  { headers, socket }: IncomingMessage,
  publicUrl: URL | undefined,
): void {
  const host = headers.host?.toLowerCase() ?? '';
  const isLoopback = loopbackHost.test(host);
  // When Rumo listens on one outward address only, that is how its own engine and commands reach it.
  const isOwnCall =
    socket.remoteAddress === socket.localAddress &&
    host.replace(/^\[|\]?:\d+$/g, '') === socket.localAddress;
  if (!isLoopback && !isOwnCall && host !== publicUrl?.host) {
    throw new RumoError(
      'foreign_origin',
      'Rumo does not answer at this address. To allow it, set RUMO_PUBLIC_URL.',
    );
  }

  const { origin } = headers;
  if (
    origin !== undefined &&
    origin !== publicUrl?.origin &&
    !(isLoopback && origin === `http://${host}`)
  ) {
    throw new RumoError(
      'foreign_origin',
      "Rumo takes no requests from other sites. If this is Rumo's own address, set RUMO_PUBLIC_URL to it.",
    );
  }
}
