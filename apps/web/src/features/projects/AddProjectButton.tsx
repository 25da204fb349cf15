import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { DialogButton } from '../../components/DialogButton.tsx';
import { lazyDialog } from '../../components/lazy-dialog.tsx';
import { useText } from '../../locales/use-text.ts';

const AddProjectDialog = lazyDialog(
  async () => (await import('./AddProjectDialog.tsx')).AddProjectDialog,
);

export function AddProjectButton({ variant }: { variant: 'primary' | 'quiet' }): ReactNode {
  const text = useText().addProject;
  return (
    <DialogButton
      variant={variant}
      icon={Plus}
      dialog={(close) => <AddProjectDialog onClose={close} />}
    >
      {text.title}
    </DialogButton>
  );
}
