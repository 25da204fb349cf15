import { ApiError } from '@rumo/contract';
import type { Catalogue } from './use-text.ts';

/** Why a request failed, in the person's language. */
export function explain(text: Catalogue, error: Error): string {
  return error instanceof ApiError ? text.common.problem(error.problem) : text.common.unreachable;
}
