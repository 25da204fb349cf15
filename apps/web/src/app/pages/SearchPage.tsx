import { TextField } from '@rumo/ui';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { useLocation, useNavigationType, useSearchParams } from 'react-router-dom';
import { projectsQuery } from '../../api/queries.ts';
import { BackToDashboard } from '../../components/BackToDashboard.tsx';
import { useProjectFilter } from '../../components/use-project-filter.tsx';
import { SearchResults } from '../../features/search/SearchResults.tsx';
import { useText } from '../../locales/use-text.ts';
import { useDebounced } from '../../timing/use-debounced.ts';
import styles from './Page.module.css';
import { Page } from './Page.tsx';

/** What is typed, which the address follows at each pause, and which follows the address when that is gone to. */
function useQueryInUrl(): { typed: string; setTyped: (typed: string) => void; query: string } {
  const [search, setSearch] = useSearchParams();
  const inUrl = search.get('q') ?? '';
  const [typed, setTyped] = useState(inUrl);
  const query = useDebounced(typed.trim(), 200);

  const { key } = useLocation();
  const wasGoneTo = useNavigationType() !== 'REPLACE';
  const [seenKey, setSeenKey] = useState(key);
  if (key !== seenKey) {
    setSeenKey(key);
    if (wasGoneTo) setTyped(inUrl);
  }

  const follow = useEffectEvent(() => {
    if (query !== inUrl) setSearch({ ...Object.fromEntries(search), q: query }, { replace: true });
  });
  useEffect(() => follow(), [query]);
  return { typed, setTyped, query };
}

export function SearchPage(): ReactNode {
  const text = useText().search;
  const { data: projects = [] } = useQuery(projectsQuery);
  const [projectId, projectFilter] = useProjectFilter(projects);
  const { typed, setTyped, query } = useQueryInUrl();
  return (
    <Page width="reading" title={text.title} trail={<BackToDashboard />}>
      <search className={styles.search}>
        <TextField
          autoFocus={typed === ''}
          type="search"
          isLabelHidden
          placeholder={text.title}
          label={text.label}
          value={typed}
          onChange={setTyped}
        />
        {projectFilter}
      </search>
      <SearchResults query={query} projectId={projectId} />
    </Page>
  );
}
