import { Skeleton } from '@rumo/ui';
import { type ComponentType, lazy, type ReactNode, Suspense, use, useEffect } from 'react';
import { useText } from '../locales/use-text.ts';
import { SignedInContext } from '../signed-in/use-signed-in.ts';
import { NotShown } from './NotShown.tsx';

/** In place of code that could not be fetched. A browser tries that only once a page, so it takes a reload. */
export function NotLoaded(): ReactNode {
  const live = use(SignedInContext)?.live;
  useEffect(() => live?.listen(({ type }) => type === 'connected' && location.reload()), [live]);
  return <NotShown />;
}

/** `lazy`, for a part whose absence should not take the page with it. */
export function lazyPart<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): ComponentType<Props> {
  const Part = lazy(() => load().catch(() => ({ default: NotLoaded })));
  return function LazyPart(props) {
    const text = useText().common;
    return (
      <Suspense fallback={<Skeleton label={text.loading} />}>
        <Part {...props} />
      </Suspense>
    );
  };
}
