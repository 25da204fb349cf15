import type { EventPayload } from '@rumo/contract';
import { Notice } from '@rumo/ui';
import type { ReactNode } from 'react';
import { useText } from '../../../locales/use-text.ts';

/** Which attachments the model was not given, and why. */
export function LeftOutAttachments({
  leftOut,
}: EventPayload<'turn.attachments_left_out'>): ReactNode {
  const text = useText().attachments.leftOut;
  return (
    <Notice>
      {leftOut.map(({ name, reason }, index) => (
        <p key={index}>{text[reason](name)}</p>
      ))}
    </Notice>
  );
}
