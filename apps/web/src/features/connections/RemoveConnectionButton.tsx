import type { Connection, ResponseOf } from '@rumo/contract';
import { useQuery } from '@tanstack/react-query';
import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { connectionStatusQuery } from '../../api/queries.ts';
import { useChange } from '../../api/use-change.ts';
import { DialogButton } from '../../components/DialogButton.tsx';
import { FormDialog } from '../../components/FormDialog.tsx';
import { Loaded } from '../../components/Loaded.tsx';
import { useText } from '../../locales/use-text.ts';

interface RemovalProps {
  connection: Connection;
  label: string;
}

function Successors({ defaultId, projects }: ResponseOf<'previewConnectionRemoval'>): ReactNode {
  const text = useText().connections.afterRemoval;
  const { data: status } = useQuery(connectionStatusQuery);
  if (defaultId === null) return <p>{text.noneLeft}</p>;
  return status?.choices.map(({ id, label, isDefault }) => {
    const names = projects.filter((each) => each.successorIds.includes(id)).map(({ name }) => name);
    const sentences = [
      names.length > 0 && text.successor(names, label),
      id === defaultId && !isDefault && text.newDefault(label),
    ].filter(Boolean);
    return sentences.length > 0 && <p key={id}>{sentences.join(' ')}</p>;
  });
}

/** Removing a connection sends its projects' code to another, so the confirmation names both. */
function RemovalDialog({
  connection,
  label,
  onClose,
}: RemovalProps & { onClose: () => void }): ReactNode {
  const words = useText().connections.removing(label);
  const params = { connectionId: connection.id };
  const preview = useQuery({
    queryKey: ['removal', connection.id],
    queryFn: () => api('previewConnectionRemoval', { params }),
    gcTime: 0,
  });
  const remove = useChange('connections', () => api('deleteConnection', { params }));
  return (
    <FormDialog
      isDestructive
      isIncomplete={!preview.data}
      title={words.title}
      submitLabel={words.confirm}
      status={remove}
      onSubmit={() => remove.mutate(undefined, { onSuccess: onClose })}
      onClose={onClose}
    >
      <Loaded query={preview}>{(data) => <Successors {...data} />}</Loaded>
      <p>{words.consequence}</p>
    </FormDialog>
  );
}

export function RemoveConnectionButton(props: RemovalProps): ReactNode {
  return (
    <DialogButton
      variant="quiet"
      icon={Trash2}
      aria-label={useText().common.removeNamed(props.label)}
      dialog={(close) => <RemovalDialog {...props} onClose={close} />}
    />
  );
}
