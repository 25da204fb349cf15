import type { Failure } from '@rumo/contract';
import { Muted, Notice } from '@rumo/ui';
import type { ReactNode } from 'react';
import { useText } from '../locales/use-text.ts';
import { Output } from './Output.tsx';

/** A sentence, or lines of output. */
function Detail({ text }: { text: string }): ReactNode {
  return text.includes('\n') ? <Output text={text} /> : <Muted>{text}</Muted>;
}

/** Why a model did not answer: the cause and next step in Rumo's words, then the server's own. */
export function FailureNotice({
  failure,
  action,
}: {
  failure: Failure;
  action?: ReactNode;
}): ReactNode {
  const text = useText();
  const detail = failure.cap ? text.usage.cap(failure.cap) : failure.detail;
  return (
    <Notice tone="danger" action={action}>
      <p>{text.failures[failure.code]}</p>
      {detail && <Detail text={detail} />}
    </Notice>
  );
}
