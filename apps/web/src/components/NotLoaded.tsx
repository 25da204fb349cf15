import { Button, EmptyState } from '@rumo/ui';
import { TriangleAlert } from 'lucide-react';
import { type ComponentType, lazy, type ReactNode, use, useEffect } from 'react';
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
export function lazyPart<Props>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): ComponentType<Props> {
  return lazy(() => load().catch(() => ({ default: NotLoaded })));
}
