import type { DailyUsage } from '@rumo/contract';

export type Measure = 'tokens' | 'cost';
export type Split = 'kind' | 'connection';

export interface UsageSeries {
  /** One of the rows that it sums, to name it by. */
  sample: DailyUsage;
  /** By day. */
  values: number[];
  total: number;
}

export const sum = (values: number[]): number => values.reduce((all, value) => all + value, 0);

/** The `count` days that end today, in the browser's time zone. */
export function lastDays(count: number, today: Date): Date[] {
  return Array.from(
    { length: count },
    (_, index) =>
      new Date(today.getFullYear(), today.getMonth(), today.getDate() - count + 1 + index),
  );
}

function isoDayOf(date: Date): string {
  return new Date(Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()))
    .toISOString()
    .slice(0, 10);
}

/** A series for each kind or connection that used anything, with a value for every day. */
export function arrangeUsage(
  rows: DailyUsage[],
  { days, measure, split }: { days: Date[]; measure: Measure; split: Split },
): UsageSeries[] {
  const keyOf = (row: DailyUsage): string => (split === 'kind' ? row.kind : row.connectionId);
  const valueOf = (row: DailyUsage): number =>
    measure === 'cost' ? (row.cost ?? 0) : row.inputTokens + row.outputTokens;
  return [...new Map(rows.map((row) => [keyOf(row), row])).values()]
    .toSorted((a, b) => keyOf(a).localeCompare(keyOf(b)))
    .map((sample) => {
      const own = rows.filter((row) => keyOf(row) === keyOf(sample));
      const values = days
        .map(isoDayOf)
        .map((day) => sum(own.filter((row) => row.day === day).map(valueOf)));
      return { sample, values, total: sum(values) };
    })
    .filter(({ total }) => total > 0);
}

/** The round figure at which a scale that must hold `value` ends. */
export function scaleEnd(value: number): number {
  const unit = 10 ** Math.floor(Math.log10(value));
  return ([1, 2, 3, 4, 5, 6, 8].find((step) => step * unit >= value) ?? 10) * unit;
}
