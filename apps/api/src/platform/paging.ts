import { id, type Page, type PageQuery } from '@rumo/contract';
import { invalidFields, type RumoError } from './errors.ts';

/** Prisma arguments for one page. */
interface PageArguments {
  where: { createdAt?: object; NOT?: object };
  orderBy: [{ createdAt: 'desc' }, { id: 'desc' }];
  take: number;
}

export function badCursor(): RumoError {
  return invalidFields([{ field: 'cursor', message: 'must be the nextCursor of an earlier page' }]);
}

/** A cursor holds the last row's place, not its id alone, so it survives that row's deletion. */
export function parseCursor(cursor: string): { at: Date; lastId: string } {
  const [, time, lastId = ''] = /^(\d{1,13})_(.+)$/.exec(cursor) ?? [];
  if (!id.safeParse(lastId).success) throw badCursor();
  return { at: new Date(Number(time)), lastId };
}

/** Of rows that were read with a limit one above the page's, which tells whether another follows. */
export function toPage<Row extends { id: string }>(
  rows: Row[],
  limit: number,
  timeOf: (row: Row) => Date | string,
): Page<Row> {
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  return {
    items: rows.slice(0, limit),
    nextCursor: last ? `${new Date(timeOf(last)).getTime()}_${last.id}` : null,
  };
}

/** One page of a table, newest first. */
export async function readPage<Row extends { id: string; createdAt: Date }, Item>(
  { limit, cursor }: PageQuery,
  find: (page: PageArguments) => Promise<Row[]>,
  toItem: (row: Row) => Item,
): Promise<Page<Item>> {
  const after = cursor && parseCursor(cursor);
  const rows = await find({
    where: after
      ? { createdAt: { lte: after.at }, NOT: { createdAt: after.at, id: { gte: after.lastId } } }
      : {},
    orderBy: [{ createdAt: 'desc' }, { id: 'desc' }],
    take: limit + 1,
  });
  const { items, nextCursor } = toPage(rows, limit, ({ createdAt }) => createdAt);
  return { items: items.map(toItem), nextCursor };
}
