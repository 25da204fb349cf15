import { agentOfKind, type Session, type Task } from '@rumo/contract';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '../../../api/client.ts';
import { connectionStatusQuery, paramsOf, projectQuery } from '../../../api/queries.ts';
import { useChange } from '../../../api/use-change.ts';
import { ConnectionSelect } from '../../../components/ConnectionSelect.tsx';
import { ProblemNotice } from '../../../components/ProblemNotice.tsx';
import { useText } from '../../../locales/use-text.ts';

/** Chooses what answers the next turn of a conversation, or of a task. */
export function ConnectionPicker({ session, task }: { session: Session; task?: Task }): ReactNode {
  const text = useText().connections;
  const { data: project } = useQuery(projectQuery(session.projectId));
  const { data: status } = useQuery(connectionStatusQuery);
  const choose = useChange(
    task ? 'tasks' : 'session',
    (connectionId: string | null): Promise<unknown> =>
      task
        ? api('chooseTaskConnection', {
            params: { projectId: task.projectId, taskId: task.id },
            body: { connectionId },
          })
        : api('chooseSessionConnection', { params: paramsOf(session), body: { connectionId } }),
  );
  const ofRole = project?.[`${task ? 'dev' : agentOfKind[session.kind]}ConnectionId`];
  const inherited = status?.choices.find(({ id, isDefault }) =>
    ofRole ? id === ofRole : isDefault,
  );
  return (
    <>
      <ProblemNotice error={choose.error} />
      <ConnectionSelect
        isLabelHidden
        label={text.answersWith}
        otherwise={text.projectsChoice(inherited?.label)}
        value={choose.isPending ? choose.variables : (task ?? session).connectionId}
        onChange={choose.mutate}
      />
    </>
  );
}
