import type { Task } from '@rumo/contract';
import { Button, Dialog, Notice } from '@rumo/ui';
import type { ReactNode } from 'react';
import { lazyPart } from '../../../components/NotLoaded.tsx';
import { useText } from '../../../locales/use-text.ts';
import { useSavedValue } from '../../../signed-in/use-saved-text.ts';
import type { DraftEdit } from './FileEditor.tsx';

const FileEditor = lazyPart(() => import('./FileEditor.tsx'));

interface EditsProps {
  task: Task;
  /** The commit whose diff is on screen. */
  commit: string;
  canSave: boolean;
  /** The file whose editor is open. */
  path: string | null;
  onOpen: (path: string | null) => void;
}

/** The editor, and a way back to each edit that was left unsaved. */
export function Edits({ path, onOpen, ...props }: EditsProps): ReactNode {
  const { editor: text, common } = useText();
  const [saved, save] = useSavedValue<DraftEdit[]>(`edits of ${props.task.id}`);
  const drafts = saved ?? [];
  const others = drafts.filter((draft) => draft.path !== path);
  const close = (): void => onOpen(null);

  return (
    <>
      {drafts.map((draft) => (
        <Notice
          key={draft.path}
          action={<Button onPress={() => onOpen(draft.path)}>{text.resume}</Button>}
        >
          {text.unsaved(draft.path)}
        </Notice>
      ))}
      {path !== null && (
        <Dialog
          shape="sheet"
          title={common.editNamed(path)}
          closeLabel={common.close}
          onClose={close}
        >
          <FileEditor
            {...props}
            path={path}
            draft={drafts.find((draft) => draft.path === path)}
            onDraft={(draft) => save(draft ? [...others, draft] : others)}
            onClose={close}
          />
        </Dialog>
      )}
    </>
  );
}
