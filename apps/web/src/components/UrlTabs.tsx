import { type TabItem, Tabs } from '@rumo/ui';
import type { ReactNode } from 'react';
import { useUrlChoice } from '../navigation/use-url-choice.ts';

export function UrlTabs({ label, tabs }: { label: string; tabs: TabItem[] }): ReactNode {
  const [first = '', ...others] = tabs.map(({ id }) => id);
  const [selected, select] = useUrlChoice('tab', [first, ...others]);
  return <Tabs label={label} tabs={tabs} selected={selected} onSelect={select} />;
}
