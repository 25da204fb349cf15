import type { EventType, SessionEvent, TaskText } from '@rumo/contract';
import { withoutMarkup } from './without-markup.ts';

export const searchableTypes = [
  'note.added',
  'message.sent',
  'agent.replied',
  'ideation.started',
  'history.copied',
  'promotion.copied',
  'questions.asked',
  'questions.answered',
  'plan.proposed',
  'plan.accepted',
  'task.created',
  'task.changes_requested',
] as const satisfies EventType[];
export type SearchableEvent = SessionEvent<(typeof searchableTypes)[number]>;

function ofTask({ title, description, acceptanceCriteria }: TaskText): string[] {
  return [title, description, ...acceptanceCriteria];
}

function partsOf({ type, payload }: SearchableEvent): string[] {
  switch (type) {
    case 'history.copied':
    case 'promotion.copied':
      return [payload.text, payload.reply];
    case 'questions.asked':
      return payload.questions.flatMap(({ question, choices }) => [question, ...choices]);
    case 'questions.answered':
      return payload.answers.map(({ answer }) => answer);
    case 'plan.proposed':
      return [payload.title, payload.brief, ...payload.tasks.flatMap(ofTask)];
    // The person may have rewritten the brief. The tasks have events of their own.
    case 'plan.accepted':
      return [payload.plan.brief];
    case 'task.created':
      return ofTask(payload);
    case 'task.changes_requested':
      return [payload.text, ...payload.comments.map(({ text }) => text)];
    default:
      return [payload.text ?? ''];
  }
}

/** The events whose text is shown as Markdown. A person's message is shown as they typed it. */
const inMarkdown: EventType[] = [
  'agent.replied',
  'history.copied',
  'promotion.copied',
  'plan.proposed',
  'plan.accepted',
  'task.created',
];

/** An event's searchable text as it reads on screen. */
export function shownText(event: SearchableEvent): string {
  const text = searchableText(event);
  return inMarkdown.includes(event.type) ? withoutMarkup(text) : text;
}

/** What people and agents said. Tool results are left out: they are the repository's text, and most of the log. */
export function searchableText(event: SearchableEvent): string {
  return partsOf(event).filter(Boolean).join('\n');
}
