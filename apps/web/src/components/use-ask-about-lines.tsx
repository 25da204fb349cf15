import { type FileMention, mentionLines, type RefChoice, roleAllows } from '@rumo/contract';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { api } from '../api/client.ts';
import { projectQuery } from '../api/queries.ts';
import { useIdempotencyKey } from '../api/use-idempotency-key.ts';
import { type Catalogue, useText } from '../locales/use-text.ts';

import { useAddToDraft } from '../signed-in/message-draft.ts';
import { KindChooser } from './KindChooser.tsx';

export interface LinesAtCommit extends FileMention {
  commit: string;
  /** What the person has already typed about them. */
  question?: string;
  /** Called once the question is in the new session's message field. */
  onMoved?: () => void;
}

export function titleOfAsking({ lines }: FileMention, text: Catalogue['file']): string {
  return lines ? text.askAbout(lines.first, lines.last) : text.askAboutFile;
}

/** The start of a message about them. Their numbers count in that commit, so that is what the message is about. */
export function draftAbout(asked: LinesAtCommit): { text: string; about: RefChoice } {
  return {
    text: `${mentionLines(asked)} ${asked.question ?? ''}`,
    about: { ref: asked.commit, kind: 'commit' },
  };
}

/** Asks about some lines in a new session. Nothing is sent: the person finishes the question there. */
export function useAskAboutLines(projectId: string): {
  canAsk: boolean;
  ask: (lines: LinesAtCommit) => void;
  chooser: ReactNode;
} {
  const text = useText();
  const once = useIdempotencyKey();
  const addToDraft = useAddToDraft();
  const role = useQuery(projectQuery(projectId)).data?.role;
  const [asked, setAsked] = useState<LinesAtCommit | null>(null);
  const chooser = asked && (
    <KindChooser
      title={titleOfAsking(asked, text.file)}
      submitLabel={text.chooser.submit}
      onClose={() => setAsked(null)}
      open={async (body) => {
        const session = await once([asked, body], (idempotencyKey) =>
          api('createSession', { params: { projectId }, body, idempotencyKey }),
        );
        addToDraft(session.id, draftAbout(asked));
        asked.onMoved?.();
        return session;
      }}
    />
  );
  return { canAsk: role !== undefined && roleAllows(role, 'developer'), ask: setAsked, chooser };
}
