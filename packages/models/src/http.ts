import { EnvHttpProxyAgent, fetch as undiciFetch, type RequestInit } from 'undici';

/** A proxy elsewhere cannot reach a model on this machine. */
const thisMachine = 'localhost,127.0.0.1,[::1]';

/** A `fetch` that goes through the proxy in `HTTPS_PROXY` or `HTTP_PROXY`, except to the hosts in `NO_PROXY`. */
export function fetchWith(env: NodeJS.ProcessEnv): typeof fetch {
  const read = (name: string): string => env[name.toLowerCase()] ?? env[name] ?? '';
  // Git and curl take a proxy's address without its scheme.
  const proxyIn = (name: string): string =>
    read(name)
      .trim()
      .replace(/^(?!$|\w+:\/\/)/, 'http://');
  const dispatcher = new EnvHttpProxyAgent({
    httpProxy: proxyIn('HTTP_PROXY'),
    httpsProxy: proxyIn('HTTPS_PROXY'),
    noProxy: read('NO_PROXY') === '*' ? '*' : `${read('NO_PROXY')},${thisMachine}`,
    // Each call has a deadline of its own, which may be longer than the five minutes that these default to.
    headersTimeout: 0,
    bodyTimeout: 0,
  });
  function send(url: string, { body, ...init }: RequestInit = {}): Promise<unknown> {
    // Given text, fetch goes through a long history three times. Given bytes, it only copies them.
    const bytes = typeof body === 'string' ? Buffer.from(body) : body;
    return undiciFetch(url, { ...init, body: bytes, dispatcher });
  }
  return send as unknown as typeof fetch;
}

let shared: typeof fetch | undefined;

/** Made at the first call, so that a proxy's mistyped address fails that call and not Rumo's start. */
export const fetchFromProvider: typeof fetch = async (url, init) =>
  (shared ??= fetchWith(process.env))(url, init);
