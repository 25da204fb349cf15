import { z } from 'zod';
import { limits } from './limits.ts';
import { textUpTo } from './text.ts';

export const id = z.guid('must be a UUID').toLowerCase();
export const timestamp = z.iso.datetime();
export const commitId = z.string().regex(/^([\da-f]{40}|[\da-f]{64})$/, 'must be a full commit id');
export const noFields = z.strictObject({});

export function queryInteger(minimum: number, maximum: number) {
  const error = `must be a whole number from ${minimum} to ${maximum}`;
  return z.coerce.number<number>(error).int(error).min(minimum, error).max(maximum, error);
}

export const pageQuery = z.object({
  limit: queryInteger(1, limits.pageItems).default(limits.defaultPageItems),
  cursor: textUpTo(200).optional(),
});
export type PageQuery = z.output<typeof pageQuery>;

export function pageOf<Item extends z.ZodType>(item: Item) {
  return z.object({ items: z.array(item), nextCursor: z.string().nullable() });
}

export interface Page<Item> {
  items: Item[];
  nextCursor: string | null;
}

export const maximumSeq = 2 ** 31 - 1;
export const seq = z.int().min(1).max(maximumSeq);

export const actor = z.object({ kind: z.enum(['user', 'agent', 'system']), id: z.string() });
export type Actor = z.output<typeof actor>;

/** The id of the system actor behind what Rumo does by itself. */
export const rumoActorId = 'rumo';

/** One task, or with `none` the conversation. */
export const taskOrNone = z.union([z.literal('none'), id], 'must be a UUID or "none"');

export function wholeNumberBetween(minimum: number, maximum: number): z.ZodInt {
  const error = `must be a whole number from ${minimum} to ${maximum}`;
  return z.int(error).min(minimum, error).max(maximum, error);
}
