import type { Failure } from '@rumo/contract';
import { Muted, Notice } from '@rumo/ui';
import type { ReactNode } from 'react';
import { causeOf, detailOf } from '../locales/failure-words.ts';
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
  isCauseOnly,
}: {
  failure: Failure;
  action?: ReactNode;
  /** The next step is left out where the reader cannot take it. */
  isCauseOnly?: boolean;
}): ReactNode {
  const text = useText();
  const detail = detailOf(failure, text);
  const explanation = text.failures[failure.code];
  return (
    <Notice tone="danger" action={action}>
      <p>{isCauseOnly ? causeOf(explanation) : explanation}</p>
      {detail && <Detail text={detail} />}
    </Notice>
  );
}
