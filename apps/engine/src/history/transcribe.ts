import { excerpt } from '@rumo/contract';
import type { Exchange } from './fold-history.ts';

/** Tool results are most of the bulk, and can be fetched again, so only the calls are kept. */
export function transcribe({ prompt, steps }: Exchange): string {
  const lines = steps.flatMap(({ text, calls }) => [
    ...(text ? [`Assistant: ${text}`] : []),
    ...calls.map(({ name, input }) => `(${name} ${excerpt(JSON.stringify(input), 200)})`),
  ]);
  return [`Person: ${prompt}`, ...lines].join('\n');
}
