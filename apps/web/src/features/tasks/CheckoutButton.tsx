import { checkoutCommand, type Task } from '@rumo/contract';
import { Dialog, Stack } from '@rumo/ui';
import { useQuery } from '@tanstack/react-query';
import { Terminal } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { api } from '../../api/client.ts';
import { Copyable } from '../../components/Copyable.tsx';
import { DialogButton } from '../../components/DialogButton.tsx';
import { Loaded } from '../../components/Loaded.tsx';
import { useText } from '../../locales/use-text.ts';
import { paths } from '../../navigation/paths.ts';
import { paramsOfTask } from './queries.ts';

function CheckoutDialog({ task, onClose }: { task: Task; onClose: () => void }): ReactNode {
  const { checkout: text, common } = useText();
  // While an agent works, the diff is ahead of the task's own commit.
  const query = useQuery({
    queryKey: ['tasks', task.projectId, 'checkout', task.id],
    queryFn: async () => (await api('getTaskDiff', { params: paramsOfTask(task) })).commit,
    gcTime: 0,
  });
  return (
    <Dialog isDismissable title={text.title} closeLabel={common.close} onClose={onClose}>
      <Stack>
        <p>{text.hint}</p>
        <Loaded query={query}>
          {(commit) =>
            commit && <Copyable value={checkoutCommand(location.origin, task.projectId, commit)} />
          }
        </Loaded>
        <p>
          {text.password} <Link to={paths.account}>{text.makeToken}</Link>
        </p>
      </Stack>
    </Dialog>
  );
}

export function CheckoutButton({ task }: { task: Task }): ReactNode {
  const text = useText().checkout;
  if (task.commit === null) return null;
  return (
    <DialogButton
      variant="quiet"
      icon={Terminal}
      aria-label={text.title}
      dialog={(close) => <CheckoutDialog task={task} onClose={close} />}
    />
  );
}
