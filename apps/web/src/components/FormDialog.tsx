import { Button, Cluster, Dialog } from '@rumo/ui';
import type { ReactNode } from 'react';
import { useText } from '../locales/use-text.ts';
import { ApiForm, type ApiFormProps } from './ApiForm.tsx';

interface FormDialogProps extends ApiFormProps {
  title: string;
  submitLabel: string;
  isDestructive?: boolean;
  isIncomplete?: boolean;
  onClose: () => void;
}

export function FormDialog({
  title,
  submitLabel,
  isDestructive,
  isIncomplete,
  onClose,
  ...form
}: FormDialogProps): ReactNode {
  const text = useText();
  const footer = (
    <Cluster align="end">
      <Button onPress={onClose}>{text.common.cancel}</Button>
      <Button
        type="submit"
        variant={isDestructive ? 'danger' : 'primary'}
        isDisabled={isIncomplete}
        isPending={form.status.isPending}
      >
        {submitLabel}
      </Button>
    </Cluster>
  );
  return (
    <Dialog title={title} closeLabel={text.common.close} onClose={onClose}>
      <ApiForm {...form} footer={footer} />
    </Dialog>
  );
}
