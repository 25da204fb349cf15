import { BlockList, isIP } from 'node:net';
import { networkInterfaces } from 'node:os';

export interface Target {
  /** In lower case. An IPv6 address is in its brackets. */
  hostname: string;
  port: number;
}

export const loopbackNames = ['localhost', '127.0.0.1', '[::1]'];

export function withoutBrackets(hostname: string): string {
  return hostname.replace(/^\[(.*)\]$/, '$1');
}

function familyOf(address: string): 'ipv4' | 'ipv6' {
  return isIP(address) === 6 ? 'ipv6' : 'ipv4';
}

/** Whether an address is the server's own, or link-local, where a cloud hands out the server's credentials. */
export function isServerAddress(address: string): boolean {
  const own = new BlockList();
  for (const network of ['0.0.0.0', '127.0.0.0']) own.addSubnet(network, 8);
  own.addSubnet('169.254.0.0', 16);
  own.addSubnet('::', 127, 'ipv6');
  own.addSubnet('fe80::', 10, 'ipv6');
  for (const each of Object.values(networkInterfaces()).flat())
    if (each) own.addAddress(each.address, familyOf(each.address));
  return own.check(address, familyOf(address));
}

/** An entry is a name, `*.` and a name for all below it, or an address. It may end in a port. */
export function parseEntry(entry: string): { hostname: string; port: number | undefined } {
  const [, hostname = '', port] = /^(.*?)\.?(?::(\d+))?$/s.exec(entry.toLowerCase()) ?? [];
  return { hostname, port: port === undefined ? undefined : Number(port) };
}

/**
 * Whoever owns a name decides where it leads. So one that leads to the server itself is allowed only by
 * an entry that shows this was meant: one with the port, or with the address itself.
 */
export function isAllowed(
  entries: readonly string[],
  { hostname, port }: Target,
  { isOnServer }: { isOnServer: boolean },
): boolean {
  const isPlainlyLocal = hostname === 'localhost' || isIP(withoutBrackets(hostname)) !== 0;
  return entries.map(parseEntry).some((entry) => {
    const isNamed = entry.hostname.startsWith('*.')
      ? !isPlainlyLocal && hostname.endsWith(entry.hostname.slice(1))
      : hostname === entry.hostname;
    if (entry.port !== undefined) return isNamed && entry.port === port;
    return isNamed && (!isOnServer || isPlainlyLocal);
  });
}

/** The narrowest entry that allows a target and still reads as a plain host. */
export function entryFor(
  { hostname, port }: Target,
  { isOnServer }: { isOnServer: boolean },
): string {
  return isOnServer || (port !== 80 && port !== 443) ? `${hostname}:${port}` : hostname;
}
