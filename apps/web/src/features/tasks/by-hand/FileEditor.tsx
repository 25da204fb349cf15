import { countCodePoints, isProblem, limits, type Task } from '@rumo/contract';
import { Button, Cluster, Muted, Notice } from '@rumo/ui';
import { useQuery, useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useMemo, useState } from 'react';
import { api } from '../../../api/client.ts';
import { fileQuery } from '../../../api/file-query.ts';
import { useChange } from '../../../api/use-change.ts';
import { useIdempotencyKey } from '../../../api/use-idempotency-key.ts';
import { Loaded } from '../../../components/Loaded.tsx';
import { explain } from '../../../locales/explain.ts';
import { useText } from '../../../locales/use-text.ts';
import { useShell } from '../../../shell/use-shell.ts';
import { paramsOfTask } from '../queries.ts';
import { carryOver } from './carry-over.ts';
import { CodeEditor } from './CodeEditor.tsx';
import styles from './Editor.module.css';

/** A file's text as the person has it, unsaved. */
export interface DraftEdit {
  path: string;
  /** The commit that they began from. */
  commit: string;
  text: string;
  /** Where they last typed. */
  line: number;
}

interface FileEditorProps {
  task: Task;
  commit: string;
  canSave: boolean;
  path: string;
  line: number;
  draft: DraftEdit | undefined;
  onDraft: (draft: DraftEdit | null) => void;
  onSaved: (path: string) => void;
  onClose: () => void;
}

/** The editor knows one kind of line end, and the server puts the file's own back. */
function useFileText({ projectId }: Task, path: string, commit: string) {
  return useQuery({
    ...fileQuery(projectId, { path, commit }),
    staleTime: Infinity,
    select: ({ text }) => text.replaceAll('\r\n', '\n'),
  });
}

function excessOf(text: string): number {
  return text.length > limits.editCharacters ? countCodePoints(text) - limits.editCharacters : 0;
}

function Editing(props: FileEditorProps & { begunAt: string; original: string }): ReactNode {
  const { task, commit, canSave, path, draft, onDraft, onClose, begunAt, original } = props;
  const catalogue = useText();
  const text = catalogue.editor;
  const client = useQueryClient();
  const { toast } = useShell();
  const once = useIdempotencyKey();
  const typed = draft?.text ?? original;
  const current = useFileText(task, path, commit);
  const newer = current.data;
  const combined = useMemo(
    () => (newer === undefined ? null : carryOver(original, typed, newer)),
    [original, typed, newer],
  );
  const hasMovedOn = draft !== undefined && !current.isPending && newer !== original;
  const overlaps = hasMovedOn && combined === null;
  const excess = excessOf(typed);

  const save = useChange('tasks', async () => {
    const body = { path, commit, content: combined ?? typed };
    try {
      await once(body, (idempotencyKey) =>
        api('editTaskFile', { params: paramsOfTask(task), body, idempotencyKey }),
      );
    } catch (error) {
      // The next try is then made on the task as it is now.
      if (isProblem(error, 'review_outdated'))
        await client.invalidateQueries({ queryKey: ['tasks'] });
      throw error;
    }
    onDraft(null);
    onClose();
    props.onSaved(path);
    toast({ message: text.saved(path) });
  });
  const isReady = canSave && draft !== undefined && excess <= 0 && !current.isPending;
  const isExplained = isProblem(save.error, 'review_outdated') && (hasMovedOn || !canSave);

  function discard(): void {
    onDraft(null);
    onClose();
    const undo = { title: text.undo, run: async () => onDraft(draft ?? null) };
    toast({ message: text.discarded, action: undo });
  }

  return (
    <div className={styles.sheet}>
      <CodeEditor
        path={path}
        initialText={typed}
        initialLine={props.line}
        isReadOnly={save.isPending}
        onChange={(next, line) =>
          onDraft(next === original ? null : { path, commit: begunAt, text: next, line })
        }
        // Replacing newer work takes a press of the button that says so.
        onSave={() => isReady && !overlaps && !save.isPending && save.mutate()}
      />
      {!canSave && !save.isPending && <Notice>{text.busy}</Notice>}
      {save.error && !isExplained && (
        <Notice tone="danger">
          {explain(catalogue, save.error)} {text.kept}
        </Notice>
      )}
      {hasMovedOn && (
        <Notice tone={overlaps ? 'danger' : 'info'}>
          {overlaps ? text.overlaps : text.combines}
        </Notice>
      )}
      {excess > 0 && (
        <Notice tone="danger">
          {text.tooLong(excess)} {text.kept}
        </Notice>
      )}
      <div className={styles.footer}>
        <Muted>{text.hint}</Muted>
        <Cluster align="end">
          {draft && <Button onPress={discard}>{text.discard}</Button>}
          <Button
            variant={overlaps ? 'danger' : 'primary'}
            isDisabled={!isReady}
            isPending={save.isPending}
            onPress={() => save.mutate()}
          >
            {overlaps ? text.replace : text.save}
          </Button>
        </Cluster>
      </div>
    </div>
  );
}

export default function FileEditor(props: FileEditorProps): ReactNode {
  const { task, path, commit, draft } = props;
  const text = useText().editor;
  const [begunAt] = useState(draft?.commit ?? commit);
  return (
    <Loaded query={useFileText(task, path, begunAt)} frame={(state) => <div>{state}</div>}>
      {(original) =>
        excessOf(original) > 0 ? (
          <div>
            <Notice>{text.tooLarge(limits.editCharacters)}</Notice>
          </div>
        ) : (
          <Editing {...props} begunAt={begunAt} original={original} />
        )
      }
    </Loaded>
  );
}
