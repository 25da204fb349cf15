import { Disclosure, Table } from '@rumo/ui';
import type { CSSProperties, ReactNode } from 'react';
import { useText } from '../../locales/use-text.ts';
import { type Measure, scaleEnd, sum } from './arrange-usage.ts';
import styles from './Usage.module.css';

interface BarsProps {
  days: Date[];
  measure: Measure;
  series: { name: string; values: number[]; total: number }[];
}

const colours = 5;
const colourOf = (index: number): CSSProperties => ({
  background: `var(--series-${(index % colours) + 1})`,
  // Each time the colours come round again, they are paler.
  opacity: 0.5 ** Math.floor(index / colours),
});

/** Stacked bars by day, and the same figures as a table. */
export function Bars({ days, measure, series }: BarsProps): ReactNode {
  const { chart: text, format } = useText();
  const exact = measure === 'cost' ? format.dollars : format.number;
  const short = measure === 'cost' ? format.dollars : format.compact;
  const columns = days.map((day, index) => ({
    day,
    values: series.map(({ values }) => values[index] ?? 0),
  }));
  const end = scaleEnd(Math.max(...columns.map(({ values }) => sum(values))));
  const summary = text.summary(
    text.measures[measure],
    exact(sum(series.map(({ total }) => total))),
  );
  const tipOf = ({ day, values }: (typeof columns)[number]): string =>
    [
      format.day(day),
      ...series.map(({ name }, index) => `${name}: ${exact(values[index] ?? 0)}`),
    ].join('\n');
  const marked = days.filter((_, index) =>
    [0, Math.floor(days.length / 2), days.length - 1].includes(index),
  );

  return (
    <figure className={styles.figure}>
      <figcaption>{summary}</figcaption>
      <div aria-hidden className={styles.chart}>
        <div className={styles.scale}>
          {[end, end / 2, 0].map((value) => (
            <span key={value}>{short(value)}</span>
          ))}
        </div>
        <div className={styles.bars}>
          {columns.map((column) => (
            <div key={column.day.getTime()} title={tipOf(column)}>
              {column.values.map((value, index) => (
                <div
                  key={index}
                  style={{ ...colourOf(index), height: `${(100 * value) / end}%` }}
                />
              ))}
            </div>
          ))}
        </div>
        <div className={styles.days}>
          {marked.map((day) => (
            <span key={day.getTime()}>{format.monthAndDay(day)}</span>
          ))}
        </div>
      </div>
      <ul className={styles.legend}>
        {series.map(({ name, total }, index) => (
          <li key={index}>
            <span style={colourOf(index)} />
            <bdi>{name}</bdi> <strong>{exact(total)}</strong>
          </li>
        ))}
      </ul>
      <Disclosure title={text.table}>
        <Table
          columns={[text.day, ...series.map(({ name }) => name)]}
          rows={columns
            .filter(({ values }) => sum(values) > 0)
            .toReversed()
            .map(({ day, values }) => [format.day(day), ...values.map(exact)])}
        />
      </Disclosure>
    </figure>
  );
}
