import type { Button } from '@rumo/ui';
import type { ComponentProps, ReactNode } from 'react';
import type { Topic } from '../api/refresh.ts';
import { useChange } from '../api/use-change.ts';
import { DialogButton } from './DialogButton.tsx';
import { FormDialog } from './FormDialog.tsx';

interface Confirmation {
  words: { title: string; consequence: string; confirm: string };
  topic: Topic;
  onConfirm: () => Promise<unknown>;
}

export function ConfirmDialog({
  words,
  topic,
  onConfirm,
  onClose,
}: Confirmation & { onClose: () => void }): ReactNode {
  const change = useChange(topic, onConfirm);
  return (
    <FormDialog
      isDestructive
      title={words.title}
      submitLabel={words.confirm}
      status={change}
      onSubmit={() => change.mutate(undefined, { onSuccess: onClose })}
      onClose={onClose}
    >
      <p>{words.consequence}</p>
    </FormDialog>
  );
}

/** A button for what cannot be undone. It says what will be lost, and asks first. */
export function ConfirmButton({
  words,
  topic,
  onConfirm,
  ...button
}: Confirmation & ComponentProps<typeof Button>): ReactNode {
  return (
    <DialogButton
      {...button}
      dialog={(close) => <ConfirmDialog {...{ words, topic, onConfirm }} onClose={close} />}
    />
  );
}
