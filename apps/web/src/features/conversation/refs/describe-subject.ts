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
  return subject.base ? text.refs.comparedWith(read, subject.base.branch) : read;
}
