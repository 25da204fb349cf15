import type { IncomingMessage } from 'node:http';
import { loopbackHost } from '@rumo/contract';
import { RumoError } from '../platform/errors.ts';

const previewHost = /^([\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})\.([^:]+)(?::\d+)?$/;

/**
 * Cookies ignore ports, so each preview has a host name of its own: its id, under one domain. Browsers
 * take every name under `localhost` to be this machine, so that needs no set-up and no other port.
 */
export class PreviewAddresses {
  readonly #publicUrl: URL | undefined;
  readonly #previewUrl: URL | undefined;

  constructor({ publicUrl, previewUrl }: { publicUrl?: URL; previewUrl?: URL }) {
    this.#publicUrl = publicUrl;
    this.#previewUrl = previewUrl;
  }

  /** Where the sender of this request has Rumo open. */
  rumoOrigin({ headers }: IncomingMessage): string {
    return (this.#publicUrl ?? new URL(`http://${headers.host}`)).origin;
  }

  hostnameOf(id: string): string {
    return `${id}.${this.#previewUrl?.hostname ?? 'localhost'}`;
  }

  /** For someone who has Rumo open at `rumoOrigin`. */
  urlOf(id: string, rumoOrigin: string): URL {
    const url = new URL(this.#previewUrl ?? rumoOrigin);
    if (!this.#previewUrl && !loopbackHost.test(url.host)) {
      throw new RumoError(
        'no_preview_address',
        'Previews need host names of their own on this server. An admin can set RUMO_PREVIEW_URL.',
      );
    }
    url.hostname = this.hostnameOf(id);
    return url;
  }

  /** The preview that a request is for, and the origin at which it was asked. `null` if it is for Rumo itself. */
  match({ headers }: IncomingMessage): { id: string; origin: string } | null {
    const [host, id, domain] = previewHost.exec(headers.host?.toLowerCase() ?? '') ?? [];
    if (!id || `${id}.${domain}` !== this.hostnameOf(id)) return null;
    const protocol = (this.#previewUrl ?? this.#publicUrl)?.protocol ?? 'http:';
    return { id, origin: this.#previewUrl ? this.urlOf(id, '').origin : `${protocol}//${host}` };
  }
}
