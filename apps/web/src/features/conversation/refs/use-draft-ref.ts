import { type RefChoice, type Session, workstreamOfRef } from '@rumo/contract';
import { useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { workstreamsQuery } from '../../../api/workstream-queries.ts';
import { workstreamTitle } from '../../../components/workstream-facts.ts';
import { useText } from '../../../locales/use-text.ts';
import { type ChosenRef, namesOfDraft } from '../../../signed-in/message-draft.ts';
import { useSavedValue } from '../../../signed-in/use-saved-text.ts';
import { useUnsent } from '../composer/use-unsent.ts';

export interface DraftRef {
  /** What the next message is about. It is `null` for the base branch. */
  about: RefChoice | null;
  /** For a request. It is absent unless the person has changed it, since only an admin may name every ref. */
  change: string | null | undefined;
  choose: (about: RefChoice | null) => void;
}

/** The person's choice is part of the draft until the session holds it. */
export function useDraftRef(session: Session, ofSession: RefChoice | null): DraftRef {
  const text = useText();
  const [chosen, save] = useSavedValue<ChosenRef>(namesOfDraft(session.id).about);
  const change = chosen ? (chosen.about?.ref ?? null) : undefined;
  const willChange = useUnsent(session, undefined).some(
    ({ body, held }) => body.ref !== undefined && !held,
  );
  const isSettled = change === session.ref && !willChange;
  useEffect(() => {
    if (isSettled) save(null);
  });

  const about = chosen ? chosen.about : ofSession;
  const workstreamId = workstreamOfRef(about?.ref ?? null);
  const { data: open } = useQuery({
    ...workstreamsQuery(session.projectId, 'open'),
    enabled: workstreamId !== undefined,
  });
  const workstream = open?.find(({ id }) => id === workstreamId);
  return {
    about: about && workstream ? { ...about, title: workstreamTitle(workstream, text) } : about,
    change,
    choose: (next) => save({ about: next }),
  };
}
