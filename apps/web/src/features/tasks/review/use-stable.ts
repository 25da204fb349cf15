import { useCallback, useLayoutEffect, useRef } from 'react';

/** One function that always calls the latest `handler`, so that passing it on does not redraw hundreds of files. */
export function useStable<Inputs extends unknown[], Result>(
  handler: (...inputs: Inputs) => Result,
): (...inputs: Inputs) => Result {
  const latest = useRef(handler);
  useLayoutEffect(() => {
    latest.current = handler;
  });
  return useCallback((...inputs) => latest.current(...inputs), []);
}
