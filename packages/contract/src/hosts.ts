import { z } from 'zod';
import { fault } from './problems.ts';
import { textUpTo } from './text.ts';

/** A name or an address, perhaps with a port. `*.` stands for any name under the rest. */
const hostPattern = /^((\*\.)?[\w-]+(\.[\w-]+)*|\[[\da-f:.]+\])(:\d{1,5})?$/;

/** People paste a whole address as often as they type a name. */
function hostIn(typed: string): string {
  const authority = typed
    .trim()
    .replace(/^[a-z+]+:\/\//i, '')
    .replace(/[/?#].*/s, '')
    .replace(/.*@/s, '');
  return authority.toLowerCase().replace(/\.(?=$|:\d+$)/, '');
}

export const allowedHost = textUpTo(2000)
  .overwrite(hostIn)
  .refine(
    (host) => hostPattern.test(host),
    fault('must be a host, such as packages.example.com', 'not_a_host'),
  );

/** Hosts that a command asked for, as it named them. */
export const askedHosts = z.array(textUpTo(300));
