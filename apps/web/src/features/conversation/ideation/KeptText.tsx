import { Button, Cluster, CopyButton, Notice } from '@rumo/ui';
import type { ReactNode } from 'react';
import { Output } from '../../../components/Output.tsx';
import { useText } from '../../../locales/use-text.ts';

/** What a person had typed into a card that has closed. It stays until they discard it. */
export function KeptText({
  typed,
  onDiscard,
}: {
  typed: string;
  onDiscard: () => void;
}): ReactNode {
  const { composer, common } = useText();
  if (typed === '') return null;
  const actions = (
    <Cluster>
      <CopyButton value={typed} label={common.copy} feedback={common.copyFeedback} />
      <Button variant="quiet" onPress={onDiscard}>
        {composer.unsent.discard}
      </Button>
    </Cluster>
  );
  return (
    <Notice action={actions}>
      <p>{composer.unsent.kept}</p>
      <Output text={typed} />
    </Notice>
  );
}
