import type { Task } from '@rumo/contract';
import { Square } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { ActionButton } from '../../components/ActionButton.tsx';
import { useText } from '../../locales/use-text.ts';

/** Stops whichever agent, check or merge is at work on a task. */
export function StopButton({
  task: { id: taskId, projectId, sessionId },
}: {
  task: Task;
}): ReactNode {
  return (
    <ActionButton
      variant="quiet"
      icon={Square}
      action={() => api('stopTurns', { params: { projectId, sessionId }, body: { taskId } })}
    >
      {useText().composer.stop}
    </ActionButton>
  );
}
