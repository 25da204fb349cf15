import { type Session, type SessionKind, sessionKinds, tagOf } from '@rumo/contract';
import { Muted, RadioCards, TextField } from '@rumo/ui';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { sessionQuery } from '../api/queries.ts';
import { useText } from '../locales/use-text.ts';
import { paths } from '../navigation/paths.ts';
import { FormDialog } from './FormDialog.tsx';
import { kindIcons } from './KindBadge.tsx';

export interface KindChoice {
  kind: SessionKind;
  name: string;
}

interface KindChooserProps {
  title: string;
  submitLabel: string;
  /** When the person has already said which. */
  askedKind?: SessionKind | null;
  /** A field that comes before the kind, and takes the focus. */
  firstField?: ReactNode;
  isIncomplete?: boolean;
  open: (choice: KindChoice) => Promise<Session>;
  onClose: () => void;
  children?: ReactNode;
}

/** Asks for the kind and the name of a session, opens it, and goes there. */
export function KindChooser({
  askedKind = null,
  firstField,
  isIncomplete,
  open,
  children,
  ...dialog
}: KindChooserProps): ReactNode {
  const { chooser: text, kinds } = useText();
  const client = useQueryClient();
  const navigate = useNavigate();
  // The kind is permanent, so neither may be chosen for the person.
  const [kind, setKind] = useState(askedKind);
  const opening = useMutation({
    mutationFn: open,
    onSuccess(session) {
      client.setQueryData(sessionQuery(tagOf(session.id)).queryKey, session);
      dialog.onClose();
      return navigate(paths.session(session.id));
    },
  });

  return (
    <FormDialog
      {...dialog}
      status={opening}
      isIncomplete={isIncomplete || kind === null}
      onSubmit={(field) => kind && opening.mutate({ kind, name: field('name') })}
    >
      {firstField}
      <RadioCards
        autoFocus={!askedKind && !firstField}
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
      {children}
      <TextField
        autoFocus={askedKind !== null}
        name="name"
        label={text.name}
        hint={text.nameHint}
      />
    </FormDialog>
  );
}
