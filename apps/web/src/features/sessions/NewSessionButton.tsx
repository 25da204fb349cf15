import { type Project, roleAllows } from '@rumo/contract';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { DialogButton } from '../../components/DialogButton.tsx';
import { useText } from '../../lib/text.ts';
import { KindChooser } from './KindChooser.tsx';

/** Absent when the person may open a session in none of these projects. */
export function NewSessionButton({ projects }: { projects: Project[] }): ReactNode {
  const text = useText().chooser;
  const [first, ...others] = projects.filter(({ role }) => roleAllows(role, 'developer'));
  if (!first) return null;
  return (
    <DialogButton
      variant="primary"
      icon={Plus}
      dialog={(close) => <KindChooser projects={[first, ...others]} onClose={close} />}
    >
      {text.title}
    </DialogButton>
  );
}
