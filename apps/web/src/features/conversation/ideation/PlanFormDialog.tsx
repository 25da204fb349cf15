import { Button, Cluster, Dialog } from '@rumo/ui';
import { type ComponentProps, type ReactNode, useState } from 'react';
import { FormDialog } from '../../../components/FormDialog.tsx';
import { useText } from '../../../locales/use-text.ts';

interface PlanFormDialogProps extends ComponentProps<typeof FormDialog> {
  /** Whether it holds something typed, which closing it would lose. */
  isEdited: boolean;
}

/** A dialog over a plan. It asks before it closes on what was typed. */
export function PlanFormDialog({ isEdited, onClose, ...form }: PlanFormDialogProps): ReactNode {
  const { plan, common } = useText();
  const [isAsking, setAsking] = useState(false);
  const keep = (): void => setAsking(false);
  return (
    <>
      <FormDialog {...form} onClose={isEdited ? () => setAsking(true) : onClose} />
      {isAsking && (
        <Dialog title={plan.closing.question} closeLabel={common.close} onClose={keep}>
          <Cluster align="end">
            <Button autoFocus onPress={keep}>
              {plan.closing.keep}
            </Button>
            <Button variant="danger" onPress={onClose}>
              {plan.closing.discard}
            </Button>
          </Cluster>
        </Dialog>
      )}
    </>
  );
}
