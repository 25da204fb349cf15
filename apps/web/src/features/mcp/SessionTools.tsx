import type { Session } from '@rumo/contract';
import { Badge, Dialog, List, ListRow, Muted, Stack } from '@rumo/ui';
import { useQuery } from '@tanstack/react-query';
import { Wrench } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { paramsOf } from '../../api/queries.ts';
import { DialogButton } from '../../components/DialogButton.tsx';
import { useText } from '../../locales/use-text.ts';
import styles from './Mcp.module.css';

/** Absent while the session's agents have no MCP tool. */
export function SessionTools({ session }: { session: Session }): ReactNode {
  const { mcp: text, common } = useText();
  const { data: tools = [] } = useQuery({
    queryKey: ['connections', 'mcp tools', session.id],
    queryFn: async () => (await api('listSessionMcpTools', { params: paramsOf(session) })).items,
  });
  if (tools.length === 0) return null;

  const dialog = (close: () => void): ReactNode => (
    <Dialog isDismissable title={text.sessionTitle} closeLabel={common.close} onClose={close}>
      <Stack>
        <Muted>{text.sessionRule[session.kind]}</Muted>
        <List>
          {tools.map(({ server, name, description, readOnly }, index) => (
            <ListRow
              key={index}
              title={<bdi>{`${server}: ${name}`}</bdi>}
              detail={description}
              aside={<Badge>{readOnly ? text.onlyReads : text.asksFirst}</Badge>}
            />
          ))}
        </List>
      </Stack>
    </Dialog>
  );
  return (
    <span className={styles.sessionTools}>
      <DialogButton variant="quiet" icon={Wrench} dialog={dialog}>
        {text.count(tools.length)}
      </DialogButton>
    </span>
  );
}
