import { Button, Dialog } from '@rumo/ui';
import type { ComponentProps, ReactNode } from 'react';
import { useChange } from '../api/use-change.ts';
import { ProblemNotice } from './ProblemNotice.tsx';
import { useText } from '../locales/use-text.ts';

interface ActionButtonProps extends ComponentProps<typeof Button> {
  children: string;
  action: () => Promise<unknown>;
}

/** A button that changes tasks, and says why if that is refused. */
export function ActionButton({ action, ...button }: ActionButtonProps): ReactNode {
  const text = useText().common;
  const change = useChange('tasks', action);
  return (
    <>
      <Button {...button} isPending={change.isPending} onPress={() => change.mutate()} />
      {change.error && (
        <Dialog title={button.children} closeLabel={text.close} onClose={change.reset}>
          <ProblemNotice error={change.error} />
        </Dialog>
      )}
    </>
  );
}
