import { isProblem, type User } from '@rumo/contract';
import { Checkbox, Choices, TextField } from '@rumo/ui';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { useChange } from '../../api/use-change.ts';
import { FormDialog } from '../../components/FormDialog.tsx';
import { useEdits } from '../../components/use-edits.ts';
import { useText } from '../../locales/use-text.ts';
import { signInMethodsQuery } from './sign-in-methods-query.ts';
import { tokensQuery } from './tokens-query.ts';

export function EditUserDialog({ user, onClose }: { user: User; onClose: () => void }): ReactNode {
  const { accounts: text, tokens: tokenText, oidc, common } = useText();
  const { id: userId, name, email, admin, disabled } = user;
  const { values, changes, edit, bind } = useEdits({
    name,
    email,
    admin,
    disabled,
    password: '',
    unlink: false,
  });
  const linkedTo = useQuery(signInMethodsQuery(userId)).data?.linkedTo;
  const { data: tokens = [] } = useQuery(tokensQuery(userId));
  const [revokedIds, setRevokedIds] = useState<string[]>([]);
  const revoke = useChange('tokens', async () => {
    for (const tokenId of revokedIds) {
      await api('deleteToken', { params: { userId, tokenId } }).catch((error: unknown) => {
        if (!isProblem(error, 'not_found')) throw error;
      });
    }
  });
  const update = useChange('people', async () => {
    // The tokens go first, since admins who change their own account can lose the right to revoke them.
    await revoke.mutateAsync();
    await api('updateUser', { params: { userId }, body: changes });
  });

  return (
    <FormDialog
      title={common.editNamed(name)}
      submitLabel={common.save}
      status={update}
      onSubmit={() => update.mutate(undefined, { onSuccess: onClose })}
      onClose={onClose}
    >
      <TextField autoFocus {...bind('name')} label={text.name} />
      <TextField {...bind('email')} inputMode="email" label={text.email} />
      <TextField
        {...bind('password')}
        type="password"
        autoComplete="new-password"
        label={text.newPassword}
        hint={text.keepPasswordHint}
      />
      <Checkbox
        label={text.adminChoice}
        checked={values.admin}
        onChange={({ target }) => edit({ admin: target.checked })}
      />
      <Checkbox
        label={text.disabledChoice}
        checked={values.disabled}
        onChange={({ target }) => edit({ disabled: target.checked })}
      />
      {linkedTo && (
        <Checkbox
          label={oidc.unlink(linkedTo)}
          checked={values.unlink}
          onChange={({ target }) => edit({ unlink: target.checked })}
        />
      )}
      {tokens.length > 0 && (
        <Choices
          multiple
          label={tokenText.chooseToRevoke}
          options={tokens.map((token) => ({
            value: token.id,
            label: `${token.name} · ${tokenText.created(new Date(token.createdAt))}`,
          }))}
          value={revokedIds}
          onChange={setRevokedIds}
        />
      )}
    </FormDialog>
  );
}
