import { Button, Notice } from '@rumo/ui';
import type { ReactNode } from 'react';
import { explain } from '../locales/explain.ts';
import { useText } from '../locales/use-text.ts';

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
