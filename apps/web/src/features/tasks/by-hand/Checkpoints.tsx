import type { Checkpoint, Task } from '@rumo/contract';
import { Badge, Disclosure, List, ListRow, Notice } from '@rumo/ui';
import { useQuery } from '@tanstack/react-query';
import { History, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '../../../api/client.ts';
import { useIdempotencyKey } from '../../../api/use-idempotency-key.ts';
import { ActionButton } from '../../../components/ActionButton.tsx';
import { TimeAgo } from '../../../components/TimeAgo.tsx';
import { useText } from '../../../locales/use-text.ts';
import { paramsOfTask } from '../queries.ts';
import { checkpointsQuery } from './checkpoints-query.ts';

/** Going back asks nothing first, since it loses nothing: what it leaves is a checkpoint too. */
export function Checkpoints({ task, canGoBack }: { task: Task; canGoBack: boolean }): ReactNode {
  const text = useText().checkpoints;
  const once = useIdempotencyKey();
  const { data: all = [] } = useQuery(checkpointsQuery(task));
  const [latest, previous] = all;
  // The only checkpoint is somewhere to go back to when later turns have undone the whole change.
  const isCurrent = (checkpoint: Checkpoint): boolean =>
    checkpoint === latest && task.commit !== task.baseCommit;
  if (all.every(isCurrent)) return null;

  const goBack = ({ commit }: Checkpoint): Promise<unknown> =>
    once(commit, (idempotencyKey) =>
      api('restoreTask', { params: paramsOfTask(task), body: { commit }, idempotencyKey }),
    );

  function nameOf({ cause, path }: Checkpoint, index: number): string {
    if (cause === 'restore') return text.restore;
    if (cause === 'edit') return text.edit(path ?? '');
    return text.turn(all.slice(index).filter((each) => each.cause === 'turn').length);
  }

  function show(checkpoint: Checkpoint, index: number): ReactNode {
    const name = nameOf(checkpoint, index);
    const button = canGoBack && (
      <ActionButton
        icon={History}
        aria-label={text.goBackTo(name)}
        action={() => goBack(checkpoint)}
      >
        {text.goBack}
      </ActionButton>
    );
    return (
      <ListRow
        key={checkpoint.commit}
        title={name}
        detail={
          <span>
            <TimeAgo at={checkpoint.createdAt} /> · <code>{checkpoint.commit.slice(0, 7)}</code>
          </span>
        }
        aside={isCurrent(checkpoint) ? <Badge>{text.current}</Badge> : button}
      />
    );
  }

  const undo = canGoBack && previous && (
    <ActionButton icon={Undo2} action={() => goBack(previous)}>
      {text.undo}
    </ActionButton>
  );
  return (
    <>
      <Disclosure title={text.title(all.length)}>
        <List>{all.map(show)}</List>
      </Disclosure>
      {task.isByHand && latest?.cause === 'restore' && undo && (
        <Notice action={undo}>{text.wentBack}</Notice>
      )}
    </>
  );
}
