import { Button } from '@rumo/ui';
import type { UseInfiniteQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { ProblemNotice } from './ProblemNotice.tsx';

/** The foot of a paged list. */
export function NextPage({
  list,
  label,
}: {
  list: UseInfiniteQueryResult;
  label: string;
}): ReactNode {
  return (
    <>
      {list.isFetchNextPageError && <ProblemNotice error={list.error} />}
      {list.hasNextPage && (
        <Button isPending={list.isFetchingNextPage} onPress={() => void list.fetchNextPage()}>
          {label}
        </Button>
      )}
    </>
  );
}
