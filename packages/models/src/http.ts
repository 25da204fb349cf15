import { EnvHttpProxyAgent, fetch as undiciFetch } from 'undici';

const { no_proxy, NO_PROXY } = process.env;

const dispatcher = new EnvHttpProxyAgent({
  // A proxy elsewhere cannot reach a model on this machine.
  noProxy:
    (no_proxy ?? NO_PROXY) === '*'
      ? '*'
      : `${no_proxy ?? NO_PROXY ?? ''},localhost,127.0.0.1,[::1]`,
  // Each call has a deadline of its own, which may be longer than the five minutes that these default to.
  headersTimeout: 0,
  bodyTimeout: 0,
});

/** Goes through the proxy that `HTTPS_PROXY` or `HTTP_PROXY` names, except to the hosts in `NO_PROXY`. */
export const fetchFromProvider = ((url: string, init: Parameters<typeof undiciFetch>[1]) =>
  undiciFetch(url, { ...init, dispatcher })) as unknown as typeof fetch;
