import { type BodyOf, type Project, type SessionKind, sessionKinds, tagOf } from '@rumo/contract';
import { Muted, RadioCards, Select, TextField } from '@rumo/ui';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { api } from '../../api/client.ts';
import { sessionQuery } from '../../api/queries.ts';
import { useIdempotencyKey } from '../../api/use-idempotency-key.ts';
import { FormDialog } from '../../components/FormDialog.tsx';
import { kindIcons } from '../../components/KindBadge.tsx';
import { useText } from '../../locales/use-text.ts';
import { paths } from '../../navigation/paths.ts';

export function KindChooser({
  projects,
  askedKind = null,
  onClose,
}: {
  projects: [Project, ...Project[]];
  /** When the person has already said which. */
  askedKind?: SessionKind | null;
  onClose: () => void;
}): ReactNode {
  const { chooser: text, kinds } = useText();
  const client = useQueryClient();
  const navigate = useNavigate();
  const once = useIdempotencyKey();
  // The kind is permanent, so neither may be chosen for the person.
  const [kind, setKind] = useState(askedKind);
  const [projectId, setProjectId] = useState(projects[0].id);

  const open = useMutation({
    mutationFn: (body: BodyOf<'createSession'>) =>
      once([projectId, body], (idempotencyKey) =>
        api('createSession', { params: { projectId }, body, idempotencyKey }),
      ),
    onSuccess(session) {
      client.setQueryData(sessionQuery(tagOf(session.id)).queryKey, session);
      onClose();
      return navigate(paths.session(session.id));
    },
  });

  return (
    <FormDialog
      title={text.title}
      submitLabel={text.submit}
      status={open}
      isIncomplete={kind === null}
      onSubmit={(field) => kind && open.mutate({ kind, name: field('name') })}
      onClose={onClose}
    >
      <RadioCards
        autoFocus={!askedKind}
        label={text.kind}
        value={kind}
        onChange={setKind}
        options={sessionKinds.map((value) => ({
          value,
          icon: kindIcons[value],
          ...kinds[value],
        }))}
      />
      <Muted>{text.permanent}</Muted>
      {projects.length > 1 && (
        <Select
          label={text.project}
          options={projects.map(({ id, name }) => ({ value: id, label: name }))}
          value={projectId}
          onChange={setProjectId}
        />
      )}
      <TextField
        autoFocus={askedKind !== null}
        name="name"
        label={text.name}
        hint={text.nameHint}
      />
    </FormDialog>
  );
}
