import { applyPatch, structuredPatch } from 'diff';

/**
 * `edited` was made from `original`, which has since become `newer`. Gives the text with both changes,
 * or `null` if they are too close together.
 */
export function carryOver(original: string, edited: string, newer: string): string | null {
  if (newer === original || newer === edited) return edited;
  const patch = structuredPatch('', '', original, edited, '', '', {
    context: 3,
    maxEditLength: 1000,
  });
  const combined = patch ? applyPatch(newer, patch) : false;
  return combined === false ? null : combined;
}
