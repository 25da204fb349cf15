import { Button, EmptyState, Skeleton } from '@rumo/ui';
import { TriangleAlert } from 'lucide-react';
import { type ComponentType, lazy, type ReactNode, Suspense, use, useEffect } from 'react';
import { SignedInContext } from '../lib/signed-in.ts';
import { useText } from '../lib/text.ts';

/** In place of code that could not be fetched. A browser tries that only once a page, so it takes a reload. */
export function NotLoaded(): ReactNode {
  const text = useText().crash;
  const live = use(SignedInContext)?.live;
  useEffect(() => live?.listen(({ type }) => type === 'connected' && location.reload()), [live]);
  return (
    <EmptyState icon={TriangleAlert} title={text.title} description={text.description}>
      <Button variant="primary" onPress={() => location.reload()}>
        {text.reload}
      </Button>
    </EmptyState>
  );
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
