import { type ComponentType, lazy, Suspense, useState } from 'react';
import { NotLoaded } from './NotLoaded.tsx';

const loaders: (() => Promise<unknown>)[] = [];

/** Fetches the code of every lazy dialog, so that each is there by the time a person asks for it. */
export function preloadDialogs(): void {
  for (const load of loaders) void load();
}

/** A dialog that the dashboard can open, but need not wait for. */
export function lazyDialog<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  let loaded: ComponentType<Props> | undefined;
  async function loadAndKeep(): Promise<{ default: ComponentType<Props> }> {
    loaded = await load().catch(() => NotLoaded);
    return { default: loaded };
  }
  loaders.push(loadAndKeep);
  const Awaited = lazy(loadAndKeep);
  return function LazyDialog(props) {
    // `lazy` suspends once even for code that is there, and what was typed meanwhile would be lost.
    const [Dialog] = useState(() => loaded ?? Awaited);
    return (
      <Suspense>
        <Dialog {...props} />
      </Suspense>
    );
  };
}
