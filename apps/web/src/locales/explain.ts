import { ApiError, type Problem } from '@rumo/contract';
import type { Catalogue } from './use-text.ts';

/** Why a request failed, in the person's language. */
export function explain(text: Catalogue, error: Error): string {
  return error instanceof ApiError ? explainProblem(text, error.problem) : text.common.unreachable;
}

/** A ref is chosen and not typed into a field, so the name of that field would mean nothing. */
export function explainProblem(text: Catalogue, problem: Problem): string {
  const isAboutRef = problem.errors?.some(({ field }) => field === 'ref');
  return isAboutRef ? text.refs.notFound : text.common.problem(problem);
}
