import { excerpt } from '@rumo/contract';
import { type Call, type Exchange, textOf } from './history.ts';

/** Results are most of the bulk, and can be fetched again, so only the start of a failure is kept. */
function describeCall({ name, input, result }: Call): string {
  const { path, ...rest } = input;
  const failure = result?.failed ? ` failed: ${excerpt(textOf(result.parts), 200)}` : '';
  return `(${name} ${excerpt(JSON.stringify({ path, ...rest }), 200)}${failure})`;
}

export function transcribe({ prompt, steps }: Exchange): string {
  const lines = steps.flatMap(({ text, calls }) => [
    ...(text ? [`Assistant: ${text}`] : []),
    ...calls.map(describeCall),
  ]);
  return [`Person: ${textOf(prompt)}`, ...lines].join('\n');
}
