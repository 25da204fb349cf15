import type { Plan } from '@rumo/contract';
import { useSavedValue } from '../../../signed-in/use-saved-text.ts';
import { type PlanDialog, writeOutEdits } from './edit-plan.ts';

interface Saved {
  /** The `seq` of the proposal that was being edited. */
  seq: number;
  plan: Plan;
  dialog?: PlanDialog;
  /** The Criativo has been given these edits, so its next plan replaces them without a question. */
  wasSent?: true;
}

export interface PlanDraft {
  plan: Plan;
  isEdited: boolean;
  dialog: PlanDialog | undefined;
  /** Shows a dialog, or what has been typed into it. Without one, it closes the dialog. */
  show: (dialog?: PlanDialog) => void;
  /** Replaces the plan, and closes the dialog. */
  edit: (plan: Plan) => void;
  markSent: () => void;
  discard: () => void;
  /** All that the person has typed and not sent, as text. */
  unsent: string;
  /** It is set while there are edits to an earlier plan, and takes them up in place of this one. */
  restore: (() => void) | undefined;
}

/** A person's edits to the open plan. They are saved for the session, so they outlast a reload and a newer plan. */
export function usePlanDraft(sessionId: string, seq: number, proposed: Plan): PlanDraft {
  const [saved, save] = useSavedValue<Saved>(`plan ${sessionId}`);
  const { plan, dialog }: Omit<Saved, 'seq'> = saved?.seq === seq ? saved : { plan: proposed };
  const isProposed = (other: Plan): boolean => JSON.stringify(other) === JSON.stringify(proposed);
  const keep = (next: Omit<Saved, 'seq'>): void =>
    save(next.dialog || !isProposed(next.plan) ? { ...next, seq } : null);

  return {
    plan,
    isEdited: !isProposed(plan),
    dialog,
    show: (shown) => keep({ plan, dialog: shown }),
    edit: (edited) => keep({ plan: edited }),
    markSent: () => keep({ plan, wasSent: true }),
    discard: () => save(null),
    unsent: saved && !saved.wasSent ? writeOutEdits(proposed, saved.plan, saved.dialog) : '',
    restore: saved && saved.seq !== seq && !saved.wasSent ? () => keep(saved) : undefined,
  };
}
