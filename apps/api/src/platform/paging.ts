import { id, type Page, type PageQuery } from '@rumo/contract';
import { invalidFields, type RumoError } from './errors.ts';

type TimeField = 'createdAt' | 'lastActivityAt';
type Order = Partial<Record<TimeField | 'id', 'desc'>>;

/** Prisma arguments for one page. A caller adds its own filter under `AND`. */
interface PageArguments {
  where: { OR?: object[] };
  orderBy: Order[];
  take: number;
}

export function badCursor(): RumoError {
  return invalidFields([{ field: 'cursor', message: 'must be the nextCursor of an earlier page' }]);
}

/** The cursor holds the last row's place, not its id alone, so it survives that row's deletion. */
function rowsAfter(field: TimeField, cursor: string): PageArguments['where'] {
  const [, time, lastId] = /^(\d{1,13})_(.+)$/.exec(cursor) ?? [];
  if (!id.safeParse(lastId).success) throw badCursor();
  const at = new Date(Number(time));
  return { OR: [{ [field]: { lt: at } }, { [field]: at, id: { lt: lastId } }] };
}

/** One page of a list, newest first by `field`. */
export async function readPage<
  Field extends TimeField,
  Row extends Record<Field, Date> & { id: string },
  Item,
>(
  { limit, cursor }: PageQuery,
  field: Field,
  find: (page: PageArguments) => Promise<Row[]>,
  toItem: (row: Row) => Item,
): Promise<Page<Item>> {
  const rows = await find({
    where: cursor ? rowsAfter(field, cursor) : {},
    orderBy: [{ [field]: 'desc' }, { id: 'desc' }],
    take: limit + 1,
  });
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  return {
    items: rows.slice(0, limit).map(toItem),
    nextCursor: last ? `${last[field].getTime()}_${last.id}` : null,
  };
}
