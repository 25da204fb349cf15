import { listAll, type User } from '@rumo/contract';
import { Badge, List, ListRow, Section } from '@rumo/ui';
import { useQuery } from '@tanstack/react-query';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { DialogButton } from '../../components/DialogButton.tsx';
import { Loaded } from '../../components/Loaded.tsx';
import { useText } from '../../locales/use-text.ts';
import { EditUserDialog } from './EditUserDialog.tsx';
import { NewUserDialog } from './NewUserDialog.tsx';

export function People(): ReactNode {
  const { accounts: text, common } = useText();
  const users = useQuery({
    queryKey: ['people', 'accounts'],
    queryFn: () => listAll((query) => api('listUsers', { query })),
  });

  function row(user: User): ReactNode {
    const aside = (
      <>
        {user.admin && <Badge tone="accent">{text.admin}</Badge>}
        {user.disabled && <Badge>{text.disabled}</Badge>}
        <DialogButton
          variant="quiet"
          aria-label={common.editNamed(user.name)}
          dialog={(close) => <EditUserDialog user={user} onClose={close} />}
        >
          {common.edit}
        </DialogButton>
      </>
    );
    return <ListRow key={user.id} title={user.name} detail={user.email} aside={aside} />;
  }

  const add = (
    <DialogButton icon={Plus} dialog={(close) => <NewUserDialog onClose={close} />}>
      {text.add}
    </DialogButton>
  );
  return (
    <Section title={text.title} description={text.description} action={add}>
      <Loaded query={users}>{(all) => <List>{all.map(row)}</List>}</Loaded>
    </Section>
  );
}
