import type { DailyUsage } from '@rumo/contract';
import { Card, EmptyState, Muted, Select, Stack } from '@rumo/ui';
import { useQuery } from '@tanstack/react-query';
import { ChartColumn } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { connectionStatusQuery } from '../../api/queries.ts';
import { Loaded } from '../../components/Loaded.tsx';
import { useText } from '../../locales/use-text.ts';
import { useUrlChoice } from '../../navigation/use-url-choice.ts';
import { arrangeUsage, lastDays, sum } from './arrange-usage.ts';
import { Bars } from './Bars.tsx';
import styles from './Usage.module.css';

const measures = ['tokens', 'cost'] as const;
const splits = ['kind', 'connection'] as const;
const periods = ['7', '30', '90'] as const;

export default function Usage({ projectId }: { projectId: string }): ReactNode {
  const { chart: text, kinds } = useText();
  const [measure, setMeasure] = useUrlChoice('measure', measures);
  const [split, setSplit] = useUrlChoice('split', splits);
  const [period, setPeriod] = useUrlChoice('days', ['30', ...periods]);
  const { data: status } = useQuery(connectionStatusQuery);
  const query = useQuery({
    queryKey: ['sessions', 'usage', projectId, period],
    async queryFn() {
      const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
      const { items } = await api('listDailyUsage', {
        params: { projectId },
        query: { days: Number(period), timeZone },
      });
      return { rows: items, days: lastDays(Number(period), new Date()) };
    },
  });

  function show({ rows, days }: { rows: DailyUsage[]; days: Date[] }): ReactNode {
    const series = arrangeUsage(rows, { days, measure, split }).map(({ sample, ...figures }) => ({
      ...figures,
      name:
        split === 'kind'
          ? kinds[sample.kind].title
          : (status?.choices.find(({ id }) => id === sample.connectionId)?.label ??
            sample.connectionName ??
            text.removedConnection),
    }));
    const cached = sum(rows.map((row) => row.cachedInputTokens));
    const cachedPercent = Math.round((100 * cached) / sum(rows.map((row) => row.inputTokens)));
    if (series.length > 0)
      return (
        <Stack>
          <Bars days={days} measure={measure} series={series} />
          {cached > 0 && <Muted>{text.cached(cached, cachedPercent)}</Muted>}
        </Stack>
      );
    const lacksPrices = measure === 'cost' && rows.length > 0;
    return <EmptyState icon={ChartColumn} {...(lacksPrices ? text.noPrices : text.nothing)} />;
  }

  return (
    <Stack>
      <div className={styles.choices}>
        <Select
          label={text.measure}
          options={measures.map((value) => ({ value, label: text.measures[value] }))}
          value={measure}
          onChange={setMeasure}
        />
        <Select
          label={text.split}
          options={splits.map((value) => ({ value, label: text.splits[value] }))}
          value={split}
          onChange={setSplit}
        />
        <Select
          label={text.period}
          options={periods.map((value) => ({ value, label: text.lastDays(Number(value)) }))}
          value={period}
          onChange={setPeriod}
        />
      </div>
      <Card>
        <Loaded query={query}>{show}</Loaded>
      </Card>
    </Stack>
  );
}
