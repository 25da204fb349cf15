import { type TabItem, Tabs } from '@rumo/ui';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';

/** Tabs whose choice is kept in the address, so it survives a reload and the Back button. */
export function UrlTabs({ label, tabs }: { label: string; tabs: TabItem[] }): ReactNode {
  const [search, setSearch] = useSearchParams();
  return (
    <Tabs
      label={label}
      tabs={tabs}
      selected={search.get('tab')}
      onSelect={(tab) => setSearch({ tab }, { replace: true })}
    />
  );
}
