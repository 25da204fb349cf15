import {
  isProblem,
  type ProjectRole,
  roleAllows,
  type Session,
  sessionLabel,
} from '@rumo/contract';
import { Button, Dialog } from '@rumo/ui';
import { Archive, ArchiveRestore, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { api } from '../../api/client.ts';
import { paramsOf } from '../../api/queries.ts';
import { useChange } from '../../api/use-change.ts';
import { ConfirmButton, ConfirmDialog } from '../../components/ConfirmButton.tsx';
import { ProblemNotice } from '../../components/ProblemNotice.tsx';
import { useText } from '../../locales/use-text.ts';
import { paths } from '../../navigation/paths.ts';
import { useShell } from '../../shell/use-shell.ts';

export function SessionActions({
  session,
  role,
}: {
  session: Session;
  role: ProjectRole;
}): ReactNode {
  const { sessions: text, common } = useText();
  const navigate = useNavigate();
  const params = paramsOf(session);
  const isClosed = session.status === 'closed';
  const { toast } = useShell();
  const reopen = (): Promise<unknown> => api('reopenSession', { params, body: {} });
  const toggle = useChange('session', isClosed ? reopen : close);

  async function close(): Promise<void> {
    await api('closeSession', { params, body: {} });
    toast({
      message: text.wasClosed(sessionLabel(session)),
      action: { title: text.undo, run: reopen },
    });
  }
  if (!roleAllows(role, 'developer')) return null;

  async function erase(): Promise<void> {
    await api('deleteSession', { params });
    // Closing it may have offered an Undo, which can no longer work.
    toast(null);
    await navigate(paths.project(session.projectId), { replace: true });
  }

  const action = isClosed ? text.reopen : text.close;
  return (
    <>
      <Button
        variant={isClosed ? 'secondary' : 'quiet'}
        icon={isClosed ? ArchiveRestore : Archive}
        isPending={toggle.isPending}
        onPress={() => toggle.mutate()}
      >
        {action}
      </Button>
      {isClosed && role === 'maintainer' && (
        <ConfirmButton
          variant="quiet"
          icon={Trash2}
          aria-label={text.delete}
          topic="sessions"
          words={text.deleting(sessionLabel(session))}
          onConfirm={erase}
        />
      )}
      {isProblem(toggle.error, 'tasks_unfinished') ? (
        <ConfirmDialog
          words={text.closingWithTasks}
          topic="session"
          onConfirm={() => api('closeSession', { params, body: { cancelTasks: true } })}
          onClose={toggle.reset}
        />
      ) : (
        toggle.error && (
          <Dialog title={action} closeLabel={common.close} onClose={toggle.reset}>
            <ProblemNotice error={toggle.error} />
          </Dialog>
        )
      )}
    </>
  );
}
