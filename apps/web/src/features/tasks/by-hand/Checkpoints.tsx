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

  /** The turn or the edit that made its files, however often the task has gone back since. */
  function originOf(checkpoint: Checkpoint): Checkpoint {
    const target = all.find(({ commit }) => commit === checkpoint.restoredFrom);
    return target ? originOf(target) : checkpoint;
  }

  function nameOf(checkpoint: Checkpoint): string {
    const origin = originOf(checkpoint);
    const turns = all.slice(all.indexOf(origin)).filter(({ cause }) => cause === 'turn');
    const name = origin.cause === 'edit' ? text.edit(origin.path ?? '') : text.turn(turns.length);
    return checkpoint.cause === 'restore' ? text.restore(name, origin.commit.slice(0, 7)) : name;
  }

  function show(checkpoint: Checkpoint): ReactNode {
    const name = nameOf(checkpoint);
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
