import type { Subject } from '@rumo/contract';
import { Notice } from '@rumo/ui';
import type { ReactNode } from 'react';
import { useText } from '../../../locales/use-text.ts';

const namedFiles = 5;

/** How what an agent read falls short of what it was asked about. */
export function SubjectNotices({
  leftOut = [],
  refreshError,
}: Pick<Subject, 'leftOut' | 'refreshError'>): ReactNode {
  const { conversation, refs } = useText();
  return (
    <>
      {refreshError && <Notice>{conversation.staleCopy(refreshError)}</Notice>}
      {leftOut.length > 0 && (
        <Notice>{refs.leftOut(leftOut.slice(0, namedFiles), leftOut.length - namedFiles)}</Notice>
      )}
    </>
  );
}
