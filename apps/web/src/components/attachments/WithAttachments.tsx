import { Cluster, Stack } from '@rumo/ui';
import type { ReactNode } from 'react';
import { AttachButton } from './AttachButton.tsx';
import { AttachmentArea } from './AttachmentArea.tsx';
import { AttachmentChips } from './AttachmentChips.tsx';
import type { Attachments } from './use-attachments.ts';

/** The fields of a form, with their attachments below them. */
export function WithAttachments({
  attachments,
  children,
}: {
  attachments: Attachments;
  children: ReactNode;
}): ReactNode {
  return (
    <AttachmentArea attachments={attachments}>
      <Stack>
        {children}
        <AttachmentChips attachments={attachments} />
        <Cluster>
          <AttachButton attachments={attachments} />
        </Cluster>
      </Stack>
    </AttachmentArea>
  );
}
