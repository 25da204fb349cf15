import { toStorable } from '@rumo/contract';

function withSortedKeys(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => (a < b ? -1 : 1)));
}

/**
 * What a person is asked to approve. An approval holds for this text alone, and the log does not keep the
 * order of arguments, so they are sorted.
 */
export function describeRequest(server: string, tool: string, input: object): string {
  return toStorable(`${server}: ${tool}\n${JSON.stringify(input, withSortedKeys, 2)}`);
}
