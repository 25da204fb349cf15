import { Button, FileTrigger } from '@rumo/ui';
import { Paperclip } from 'lucide-react';
import type { ReactNode } from 'react';
import { useText } from '../../locales/use-text.ts';
import type { Attachments } from './use-attachments.ts';

/** It offers every file, because a text file can have any ending. */
export function AttachButton({
  attachments,
  isLabelHidden,
}: {
  attachments: Attachments;
  isLabelHidden?: boolean;
}): ReactNode {
  const { attach } = useText().attachments;
  return (
    <FileTrigger allowsMultiple onSelect={(files) => attachments.add([...(files ?? [])])}>
      <Button variant="quiet" icon={Paperclip} aria-label={attach}>
        {!isLabelHidden && attach}
      </Button>
    </FileTrigger>
  );
}
