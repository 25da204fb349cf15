import type { Subject } from '@rumo/contract';
import type { Catalogue } from '../../../locales/use-text.ts';
import { refLabel } from './ref-label.ts';

/** What a reply read, and what that was compared with. */
export function describeSubject(subject: Subject, text: Catalogue): string {
  const label = refLabel(subject, text);
  // A commit is named by its id already, and that of a snapshot means nothing in the person's checkout.
  const read = ['commit', 'working'].includes(subject.kind)
    ? label
    : text.conversation.readAt(label, subject.commit.slice(0, 7));
  const { base, kind } = subject;
  if (!base) return read;
  // A commit of the base branch is compared with its parent.
  return text.refs.comparedWith(read, kind === 'commit' ? base.commit.slice(0, 7) : base.branch);
}
