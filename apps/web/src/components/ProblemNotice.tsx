import { ApiError } from '@rumo/contract';
import { Button, Notice } from '@rumo/ui';
import type { ReactNode } from 'react';
import { type Catalogue, useText } from '../lib/text.ts';

export function explain(text: Catalogue, error: Error): string {
  return error instanceof ApiError ? text.common.problem(error.problem) : text.common.unreachable;
}

export function ProblemNotice({
  error,
  onRetry,
}: {
  error: Error | null;
  onRetry?: () => unknown;
}): ReactNode {
  const text = useText();
  if (!error) return null;
  return (
    <Notice
      tone="danger"
      action={onRetry && <Button onPress={() => onRetry()}>{text.common.tryAgain}</Button>}
    >
      {explain(text, error)}
    </Notice>
  );
}
