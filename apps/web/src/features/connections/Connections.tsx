import { type Connection, listAll } from '@rumo/contract';
import { Badge, Button, Card, EmptyState, List, ListRow, Section } from '@rumo/ui';
import { useQuery } from '@tanstack/react-query';
import { Plug, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { connectionStatusQuery } from '../../api/queries.ts';
import { useChange } from '../../api/use-change.ts';
import { DialogButton } from '../../components/DialogButton.tsx';
import { Loaded } from '../../components/Loaded.tsx';
import { ProblemNotice } from '../../components/ProblemNotice.tsx';
import { useText } from '../../locales/use-text.ts';
import { ConnectionDialog } from './ConnectionDialog.tsx';
import { presetOf } from './presets.ts';
import { RemoveConnectionButton } from './RemoveConnectionButton.tsx';

function ConnectionRow({ connection }: { connection: Connection }): ReactNode {
  const { connections: text, common } = useText();
  const { id, name, model, baseUrl, isDefault } = connection;
  const { data: status } = useQuery(connectionStatusQuery);
  const label = status?.choices.find((choice) => choice.id === id)?.label ?? name;
  const params = { connectionId: id };
  const makeDefault = useChange('connections', () =>
    api('updateConnection', { params, body: { isDefault: true } }),
  );

  const aside = (
    <>
      <ProblemNotice error={makeDefault.error} />
      {isDefault ? (
        <Badge tone="accent">{text.inUse}</Badge>
      ) : (
        <Button
          variant="quiet"
          isPending={makeDefault.isPending}
          onPress={() => makeDefault.mutate()}
        >
          {text.use}
        </Button>
      )}
      <DialogButton
        variant="quiet"
        aria-label={common.editNamed(label)}
        dialog={(close) => <ConnectionDialog saved={connection} onClose={close} />}
      >
        {common.edit}
      </DialogButton>
      <RemoveConnectionButton connection={connection} label={label} />
    </>
  );
  return (
    <ListRow
      title={label}
      detail={
        connection.type === 'acp'
          ? presetOf(connection).command
          : `${model ?? text.noModel} · ${baseUrl}`
      }
      aside={aside}
    />
  );
}

export function Connections(): ReactNode {
  const text = useText().connections;
  const connections = useQuery({
    queryKey: ['connections', 'all'],
    queryFn: () => listAll((query) => api('listConnections', { query })),
  });
  const add = (
    <DialogButton
      variant="primary"
      icon={Plus}
      dialog={(close) => <ConnectionDialog onClose={close} />}
    >
      {text.add}
    </DialogButton>
  );

  return (
    <Section title={text.title} description={text.description} action={add}>
      <Loaded query={connections}>
        {(all) =>
          all.length === 0 ? (
            <Card>
              <EmptyState icon={Plug} {...text.empty} />
            </Card>
          ) : (
            <List>
              {all.map((connection) => (
                <ConnectionRow key={connection.id} connection={connection} />
              ))}
            </List>
          )
        }
      </Loaded>
    </Section>
  );
}
