import { existsSync, realpathSync } from 'node:fs';
import { unescape } from 'node:querystring';
import { isUrl } from './checkout.ts';

interface Identity {
  name: string;
  /** Only of a web address. The port for SSH says nothing of it. */
  port?: string;
}

function identifyFolder(folder: string): Identity {
  return {
    name: (existsSync(folder) ? realpathSync(folder) : folder).replace(/(\/\.git)?\/*$/, ''),
  };
}

function identify(source: string): Identity {
  if (!isUrl(source)) return identifyFolder(source);
  const url = URL.parse(source.includes('://') ? source : `ssh://${source.replace(/:\/?/, '/')}`);
  if (!url) return { name: source };
  const pathname = unescape(url.pathname);
  if (url.protocol === 'file:') return identifyFolder(pathname);
  const host = url.hostname.replace(/^(www|ssh|altssh)\./i, '');
  return {
    name: `${host}${pathname.replace(/\/*(\.git)?\/*$/, '')}`.toLowerCase(),
    port: url.protocol.startsWith('http') ? url.port : undefined,
  };
}

/** Whether two paths or URLs name one repository, however each is spelled. */
export function isSameRepository(one: string, other: string): boolean {
  const [a, b] = [identify(one), identify(other)];
  return a.name === b.name && (a.port === undefined || b.port === undefined || a.port === b.port);
}
