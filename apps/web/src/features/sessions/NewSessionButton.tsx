import type { Project } from '@rumo/contract';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { DialogButton } from '../../components/DialogButton.tsx';
import { lazyDialog } from '../../components/lazy-dialog.tsx';
import { useText } from '../../locales/use-text.ts';
import { useWritableProjects } from './use-writable-projects.ts';

const NewSessionDialog = lazyDialog(
  async () => (await import('./NewSessionDialog.tsx')).NewSessionDialog,
);

/** Absent when the person may open a session in none of these projects. */
export function NewSessionButton({ projects }: { projects: Project[] }): ReactNode {
  const text = useText().chooser;
  const writable = useWritableProjects(projects);
  if (!writable) return null;
  return (
    <DialogButton
      variant="primary"
      icon={Plus}
      dialog={(close) => <NewSessionDialog projects={writable} onClose={close} />}
    >
      {text.title}
    </DialogButton>
  );
}
