import type { TaskDiff } from '@rumo/contract';
import { Notice } from '@rumo/ui';
import type { ReactNode } from 'react';
import { useText } from '../../../locales/use-text.ts';

/** A side that a conflict has lost leaves no trace in the diff, so it is said here. */
export function ConflictsNotice({ conflicts }: Pick<TaskDiff, 'conflicts'>): ReactNode {
  const text = useText().review;
  if (conflicts.length === 0) return null;
  return (
    <Notice tone={conflicts.every(({ kept }) => kept === 'both') ? 'info' : 'danger'}>
      <p>{text.conflicted}</p>
      <ul>
        {conflicts.map(({ path, kept }) => (
          <li key={path}>
            <code>{path}</code> {text.conflictKept[kept]}
          </li>
        ))}
      </ul>
    </Notice>
  );
}
