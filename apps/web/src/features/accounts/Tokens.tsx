import type { ApiToken } from '@rumo/contract';
import { List, ListRow, Notice, Section } from '@rumo/ui';
import { useQuery } from '@tanstack/react-query';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { ConfirmButton } from '../../components/ConfirmButton.tsx';
import { DialogButton } from '../../components/DialogButton.tsx';
import { Loaded } from '../../components/Loaded.tsx';
import { useText } from '../../locales/use-text.ts';
import { useSignedIn } from '../../signed-in/use-signed-in.ts';
import { NewTokenDialog } from './NewTokenDialog.tsx';
import { tokensQuery } from './tokens-query.ts';

export function Tokens(): ReactNode {
  const text = useText().tokens;
  const userId = useSignedIn().me.id;
  const tokens = useQuery(tokensQuery(userId));

  function row({ id, name, createdAt }: ApiToken): ReactNode {
    const revoke = (
      <ConfirmButton
        variant="quiet"
        topic="tokens"
        words={text.revoking(name)}
        onConfirm={() => api('deleteToken', { params: { userId, tokenId: id } })}
      >
        {text.revoke}
      </ConfirmButton>
    );
    return (
      <ListRow key={id} title={name} detail={text.created(new Date(createdAt))} aside={revoke} />
    );
  }

  const create = (
    <DialogButton
      icon={Plus}
      dialog={(close) => <NewTokenDialog userId={userId} onClose={close} />}
    >
      {text.create}
    </DialogButton>
  );
  return (
    <Section title={text.title} description={text.description} action={create}>
      <Loaded query={tokens}>
        {(all) => (all.length === 0 ? <Notice>{text.none}</Notice> : <List>{all.map(row)}</List>)}
      </Loaded>
    </Section>
  );
}
