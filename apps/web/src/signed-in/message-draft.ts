import type { Attachment, RefChoice } from '@rumo/contract';
import { changeSavedText, changeSavedValue } from './use-saved-text.ts';
import { useSignedIn } from './use-signed-in.ts';

/** What a person chose to ask about. It is wrapped because `null`, the base branch, is a choice too. */
export interface ChosenRef {
  about: RefChoice | null;
}

interface DraftParts {
  text?: string;
  attachments?: Attachment[];
  /** `null` is the base branch. Without it, the draft keeps its ref. */
  about?: RefChoice | null;
}

/** The names that the parts of a draft are saved under. `id` is that of a session, or of a task. */
export function namesOfDraft(id: string): Record<keyof DraftParts, string> {
  return { text: `draft ${id}`, attachments: `attachments ${id}`, about: `ref ${id}` };
}

export function appendText(typed: string, added: string): string {
  return typed.trim() && added ? `${typed.trimEnd()}\n\n${added}` : added || typed;
}

/** Adds to the next message of a session or of a task, whether or not it is on screen. What is there stays. */
export function useAddToDraft(): (id: string, parts: DraftParts) => void {
  const { me } = useSignedIn();
  return (id, { text = '', attachments = [], about }) => {
    const names = namesOfDraft(id);
    changeSavedText(me.id, names.text, (typed) => appendText(typed, text));
    changeSavedValue<Attachment[]>(me.id, names.attachments, (saved) => [
      ...(saved ?? []).filter((each) => !attachments.some((added) => added.id === each.id)),
      ...attachments,
    ]);
    if (about !== undefined) changeSavedValue<ChosenRef>(me.id, names.about, () => ({ about }));
  };
}
