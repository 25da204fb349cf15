import { listAll, type McpServer } from '@rumo/contract';
import { Badge, Button, Card, EmptyState, List, ListRow, Section } from '@rumo/ui';
import { useQuery } from '@tanstack/react-query';
import { Plus, Trash2, Wrench } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { projectsQuery } from '../../api/queries.ts';
import { ConfirmButton } from '../../components/ConfirmButton.tsx';
import { DialogButton } from '../../components/DialogButton.tsx';
import { Loaded } from '../../components/Loaded.tsx';
import { useText } from '../../locales/use-text.ts';
import { destinationOf } from './destination.ts';
import { ServerDialog } from './ServerDialog.tsx';
import { ToolsDialog } from './ToolsDialog.tsx';

export function McpServers(): ReactNode {
  const { mcp: text, common } = useText();
  const servers = useQuery({
    queryKey: ['connections', 'mcp servers'],
    queryFn: () => listAll((query) => api('listMcpServers', { query })),
  });
  const { data: projects } = useQuery(projectsQuery);
  const [openId, setOpenId] = useState<string>();
  const open = servers.data?.find(({ id }) => id === openId);

  /** A server is of no use until it has been tested, so that is offered next. */
  const serverDialog = (saved?: McpServer) => (close: () => void) => (
    <ServerDialog
      saved={saved}
      onClose={close}
      onSaved={({ id, testedAt }) => {
        close();
        if (testedAt === null) setOpenId(id);
      }}
    />
  );

  function row(server: McpServer): ReactNode {
    const { id, name } = server;
    const aside = (
      <>
        <Badge>
          {server.testedAt === null ? text.untested : text.usedBy(server.projects.length)}
        </Badge>
        <Button
          variant="quiet"
          aria-haspopup="dialog"
          aria-label={text.toolsOf(name)}
          onPress={() => setOpenId(id)}
        >
          {text.tools}
        </Button>
        <DialogButton
          variant="quiet"
          aria-label={common.editNamed(name)}
          dialog={serverDialog(server)}
        >
          {common.edit}
        </DialogButton>
        <ConfirmButton
          variant="quiet"
          icon={Trash2}
          aria-label={common.removeNamed(name)}
          topic="connections"
          words={{ title: common.removeNamed(name), ...text.remove }}
          onConfirm={() => api('deleteMcpServer', { params: { serverId: id } })}
        />
      </>
    );
    return <ListRow key={id} title={name} detail={destinationOf(server)} aside={aside} />;
  }

  const add = (
    <DialogButton variant="primary" icon={Plus} dialog={serverDialog()}>
      {text.add}
    </DialogButton>
  );
  return (
    <Section title={text.title} description={text.description} action={add}>
      <Loaded query={servers}>
        {(all) =>
          all.length === 0 ? (
            <Card>
              <EmptyState icon={Wrench} {...text.empty} />
            </Card>
          ) : (
            <List>{all.map(row)}</List>
          )
        }
      </Loaded>
      {open && projects && (
        <ToolsDialog server={open} projects={projects} onClose={() => setOpenId(undefined)} />
      )}
    </Section>
  );
}
