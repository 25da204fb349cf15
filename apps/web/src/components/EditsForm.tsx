import { Button, Card, Cluster, Muted } from '@rumo/ui';
import type { ReactNode } from 'react';
import { useText } from '../locales/use-text.ts';
import { ApiForm, type ApiFormProps } from './ApiForm.tsx';
import type { Edits } from './use-edits.ts';

interface EditsFormProps<Values> {
  edits: Edits<Values>;
  status: ApiFormProps['status'] & { isSuccess: boolean };
  save: (changes: Partial<Values>, after: { onSuccess: () => void }) => void;
  children: ReactNode;
}

/** Saves changes to some settings, and says "Saved" until the next edit. */
export function EditsForm<Values>({
  edits: { changes, forget },
  status,
  save,
  children,
}: EditsFormProps<Values>): ReactNode {
  const text = useText().common;
  const isSaved = status.isSuccess && Object.keys(changes).length === 0;
  const footer = (
    <Cluster align="end">
      <output>{isSaved && <Muted>{text.saved}</Muted>}</output>
      <Button type="submit" isPending={status.isPending}>
        {text.save}
      </Button>
    </Cluster>
  );
  return (
    <Card>
      <ApiForm
        status={status}
        onSubmit={() => save(changes, { onSuccess: () => forget(changes) })}
        footer={footer}
      >
        {children}
      </ApiForm>
    </Card>
  );
}
