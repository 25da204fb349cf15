import type { Task } from '@rumo/contract';
import { Button, Dialog, Notice } from '@rumo/ui';
import type { ReactNode } from 'react';
import { lazyPart } from '../../../components/NotLoaded.tsx';
import { useText } from '../../../locales/use-text.ts';
import { useSavedValue } from '../../../signed-in/use-saved-text.ts';
import type { DraftEdit } from './FileEditor.tsx';

const FileEditor = lazyPart(() => import('./FileEditor.tsx'));

/** A file, and the line at which its editor opens. */
export interface EditedPlace {
  path: string;
  line: number;
}

interface EditsProps {
  task: Task;
  /** The commit whose diff is on screen. */
  commit: string;
  canSave: boolean;
  /** Where the editor is open. */
  place: EditedPlace | null;
  onOpen: (place: EditedPlace | null) => void;
  /** The line or the button that opened the editor may not outlast the save, so the focus needs another place. */
  onSaved: (path: string) => void;
}

/** The editor, and a way back to each edit that was left unsaved. */
export function Edits({ place, onOpen, ...props }: EditsProps): ReactNode {
  const { editor: text, common } = useText();
  const [saved, save] = useSavedValue<DraftEdit[]>(`edits of ${props.task.id}`);
  const drafts = saved ?? [];
  const others = drafts.filter((draft) => draft.path !== place?.path);
  const close = (): void => onOpen(null);

  return (
    <>
      {drafts.map((draft) => (
        <Notice
          key={draft.path}
          action={
            <Button onPress={() => onOpen({ path: draft.path, line: draft.line })}>
              {text.resume}
            </Button>
          }
        >
          {text.unsaved(draft.path)}
        </Notice>
      ))}
      {place && (
        <Dialog
          shape="sheet"
          title={common.editNamed(place.path)}
          closeLabel={common.close}
          onClose={close}
        >
          <FileEditor
            {...props}
            {...place}
            draft={drafts.find((draft) => draft.path === place.path)}
            onDraft={(draft) => save(draft ? [...others, draft] : others)}
            onClose={close}
          />
        </Dialog>
      )}
    </>
  );
}
