import type { BodyOf, Workstream } from '@rumo/contract';
import { Checkbox, TextField } from '@rumo/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { useSending } from '../../api/use-sending.ts';
import { paramsOfWorkstream } from '../../api/workstream-queries.ts';
import { changesBetween } from '../../components/changes-between.ts';
import { FormDialog } from '../../components/FormDialog.tsx';
import { Loaded } from '../../components/Loaded.tsx';
import { useText } from '../../locales/use-text.ts';
import { useSavedValue } from '../../signed-in/use-saved-text.ts';

type Edits = BodyOf<'sendPullRequest'>;

/** Sends only what the person has changed, so that Rumo goes on keeping the rest up to date. */
export function OpenPullRequestDialog({
  workstream,
  onClose,
}: {
  workstream: Workstream;
  onClose: () => void;
}): ReactNode {
  const text = useText().pullRequests;
  const params = paramsOfWorkstream(workstream);
  const proposal = useQuery({
    queryKey: ['pull request draft', workstream.id],
    queryFn: () => api('draftPullRequest', { params }),
    gcTime: 0,
  });
  const [edits, setEdits] = useSavedValue<Edits>(`pull request of ${workstream.id}`);
  const send = useSending(workstream.id, 'deliver', async () => {
    await api('sendPullRequest', { params, body: edits ?? {} });
    setEdits(null);
  });

  function fields(proposed: { title: string; body: string }): ReactNode {
    const { title = proposed.title, body = proposed.body, draft = false } = edits ?? {};
    const edit = (change: Edits): void =>
      setEdits(changesBetween({ ...proposed, draft: false }, { title, body, draft, ...change }));
    return (
      <>
        <TextField
          autoFocus
          name="title"
          label={text.title}
          value={title}
          onChange={(typed) => edit({ title: typed })}
        />
        <TextField
          rows={8}
          name="body"
          label={text.body}
          hint={text.bodyHint}
          value={body}
          onChange={(typed) => edit({ body: typed })}
        />
        <Checkbox
          label={text.draft}
          checked={draft}
          onChange={({ target }) => edit({ draft: target.checked })}
        />
      </>
    );
  }

  return (
    <FormDialog
      title={text.open}
      submitLabel={text.open}
      isIncomplete={!proposal.data}
      status={send}
      onSubmit={() => send.mutate(undefined, { onSuccess: onClose })}
      onClose={onClose}
    >
      <Loaded query={proposal}>{fields}</Loaded>
    </FormDialog>
  );
}
