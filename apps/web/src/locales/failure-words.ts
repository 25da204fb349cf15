import type { Failure } from '@rumo/contract';
import type { Catalogue } from './use-text.ts';

/** A failure's first sentence is its cause. The rest is advice, which is for someone who can retry. */
export function causeOf(explanation: string): string {
  return explanation.replace(/(?<=[.。]).*/, '');
}

/** The cap that was reached, in the reader's language, or else the server's own words. */
export function detailOf(
  { cap, detail }: Pick<Failure, 'cap' | 'detail'>,
  text: Catalogue,
): string {
  return cap ? text.usage.cap(cap) : detail;
}
