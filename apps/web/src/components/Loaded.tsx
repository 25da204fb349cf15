import { isProblem } from '@rumo/contract';
import { Skeleton } from '@rumo/ui';
import type { ReactNode } from 'react';
import { useText } from '../locales/use-text.ts';
import { ProblemNotice } from './ProblemNotice.tsx';

interface LoadedProps<Data> {
  query: { data: Data | undefined; error: Error | null; refetch: () => unknown };
  /** Shown when the thing is gone, even if an older copy of it is at hand. */
  missing?: ReactNode;
  /** What goes around the loading and failed states. */
  frame?: (state: ReactNode) => ReactNode;
  children: (data: Data) => ReactNode;
}

/** The loading and failed states of a query. A failed refresh keeps what was on screen. */
export function Loaded<Data>({
  query,
  missing,
  frame = (state) => state,
  children,
}: LoadedProps<Data>): ReactNode {
  const text = useText();
  if (missing && isProblem(query.error, 'not_found')) return missing;
  if (query.data !== undefined) return children(query.data);
  const canRetry =
    !isProblem(query.error, 'not_found') && !isProblem(query.error, 'file_unreadable');
  if (query.error)
    return frame(
      <ProblemNotice error={query.error} onRetry={canRetry ? query.refetch : undefined} />,
    );
  return frame(<Skeleton label={text.common.loading} />);
}
