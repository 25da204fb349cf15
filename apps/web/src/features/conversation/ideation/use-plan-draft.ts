import type { Plan } from '@rumo/contract';
import { useSavedValue } from '../../../signed-in/use-saved-text.ts';
import { type PlanDialog, writeOutEdits } from './edit-plan.ts';

interface Edits {
  plan: Plan;
  dialog?: PlanDialog;
}

interface Saved extends Edits {
  /** The `seq` of the proposal that was being edited. */
  seq: number;
  /** What would be lost with it, as text. It is empty once the Criativo has been given the edits. */
  unsent: string;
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
  /** Set while that text belongs to an earlier plan. `restore` takes those edits up in place of this plan. */
  earlier: { seq: number; restore: () => void } | undefined;
}

/** A person's edits to the open plan. They are saved for the session, so they outlast a reload and a newer plan. */
export function usePlanDraft(sessionId: string, seq: number, proposed: Plan): PlanDraft {
  const [saved, save] = useSavedValue<Saved>(`plan ${sessionId}`);
  const { plan, dialog }: Edits = saved?.seq === seq ? saved : { plan: proposed };
  const isProposed = (other: Plan): boolean => JSON.stringify(other) === JSON.stringify(proposed);
  const keep = (next: Edits, unsent = writeOutEdits(proposed, next.plan, next.dialog)): void =>
    save(next.dialog || !isProposed(next.plan) ? { ...next, seq, unsent } : null);

  return {
    plan,
    isEdited: !isProposed(plan),
    dialog,
    show: (shown) => keep({ plan, dialog: shown }),
    edit: (edited) => keep({ plan: edited }),
    markSent: () => keep({ plan }, ''),
    discard: () => save(null),
    unsent: saved?.unsent ?? '',
    earlier:
      saved?.unsent && saved.seq !== seq
        ? { seq: saved.seq, restore: () => keep(saved) }
        : undefined,
  };
}
