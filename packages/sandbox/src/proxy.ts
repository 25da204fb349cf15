import type { LookupAddress } from 'node:dns';
import { lookup } from 'node:dns/promises';
import { once } from 'node:events';
import { connect, createServer, type LookupFunction } from 'node:net';
import { pipeline } from 'node:stream';
import { type PrepareRequestFunctionResult, RequestError, Server } from 'proxy-chain';
import { getProxyForUrl } from 'proxy-from-env';
import {
  entryFor,
  isAllowed,
  isServerAddress,
  loopbackNames,
  type Target,
  withoutBrackets,
} from './allowed-hosts.ts';

export interface ProxyOptions {
  allowedHosts: readonly string[] | 'all';
  /** The port on which Rumo itself listens. No entry opens it. */
  rumoPort: number | undefined;
  /** It listens on this Unix socket too. */
  socketFile: string;
  /** Needed where sandboxes share the machine's loopback, or each could use the others' proxies. */
  password?: string;
  onRequest: (host: string, isAllowed: boolean) => void;
}

export interface Proxy {
  port: number;
  close: () => Promise<void>;
}

/** The connection goes to the addresses that were judged, whatever a second look-up would say. */
function answerWith(addresses: LookupAddress[]): LookupFunction {
  return (_hostname, { all }, answer) =>
    process.nextTick(() =>
      answer(null, all ? addresses : (addresses[0]?.address ?? ''), addresses[0]?.family),
    );
}

async function route(
  target: Target & { isHttp: boolean },
  { allowedHosts, rumoPort, onRequest }: ProxyOptions,
): Promise<PrepareRequestFunctionResult> {
  const { hostname, port, isHttp } = target;
  function judge(where: { isOnServer: boolean }): void {
    if (allowedHosts === 'all') return;
    if (where.isOnServer && port === rumoPort)
      throw new RequestError("This is Rumo's own address, which commands may not reach.\n", 403);
    if (isAllowed(allowedHosts, target, where)) return;
    const host = entryFor(target, where);
    onRequest(host, false);
    throw new RequestError(
      `Rumo refused ${host}: it is not among the project's allowed hosts.\n`,
      403,
    );
  }

  // A name that is not allowed is never looked up, since a look-up can carry data out.
  const isLoopback = loopbackNames.includes(hostname);
  judge({ isOnServer: isLoopback });
  const upstreamProxyUrl =
    !isLoopback && getProxyForUrl(`${isHttp ? 'http' : 'https'}://${hostname}:${port}`);
  if (upstreamProxyUrl) {
    onRequest(entryFor(target, { isOnServer: false }), true);
    return { upstreamProxyUrl };
  }

  const addresses = await lookup(withoutBrackets(hostname), { all: true }).catch(() => {
    throw new RequestError(`Rumo's server could not find ${hostname}.\n`, 502);
  });
  const where = { isOnServer: addresses.some(({ address }) => isServerAddress(address)) };
  judge(where);
  onRequest(entryFor(target, where), true);
  return { dnsLookup: answerWith(addresses) as typeof import('node:dns').lookup };
}

/** An HTTP proxy on the server's loopback, for the commands of one shell. */
export async function startProxy(options: ProxyOptions): Promise<Proxy> {
  const proxy = new Server({
    host: '127.0.0.1',
    port: 0,
    authRealm: 'Rumo',
    prepareRequestFunction: async ({ hostname, port, isHttp, password }) => {
      if (options.password && password !== options.password) return { requestAuthentication: true };
      const name = hostname.toLowerCase().replace(/\.$/, '');
      // Hosts are shown to people and offered as settings, so nothing else may pass for one.
      if (!/^([\w.-]{1,253}|\[[\da-f:.]+\])$/.test(name))
        throw new RequestError('That is not the name of a host.\n', 400);
      return route({ hostname: name, port, isHttp }, options);
    },
  });
  await proxy.listen();
  const { port } = proxy;
  const bridge = createServer({ allowHalfOpen: true }, (inside) => {
    const outside = connect({ host: '127.0.0.1', port, allowHalfOpen: true, noDelay: true });
    pipeline(inside, outside, inside, () => {});
  });
  const close = (): Promise<void> => {
    bridge.close();
    return proxy.close(true);
  };
  await once(bridge.listen(options.socketFile), 'listening').catch(async (error: unknown) => {
    await close();
    throw error;
  });
  return { port, close };
}
