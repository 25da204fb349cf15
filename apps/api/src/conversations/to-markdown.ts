import { type Attachment, excerpt, type SessionEvent } from '@rumo/contract';
import { decodeText } from '@rumo/git';
import { plainText, writePlan, writeQuestions, writeTask } from '@rumo/transcript';

/** A fence that no run of backticks in the text can close. */
function fenced(text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  return `${fence}\n${text.trimEnd()}\n${fence}`;
}

/** As a quotation, whatever a text leaves open, such as a code fence, ends where the text does. */
function quoted(text: string): string {
  return text
    .split(/\r\n?|\n/)
    .map((line) => `> ${line}`.trimEnd())
    .join('\n');
}

/** A code block that every Markdown reader agrees on: unindented, with no other fence inside. */
const plainCodeBlock = /(?<=^|\n)(`{3,})[^`\r\n]*\n(?:(?!```).)*?\n\1(?=\n|$)/gs;
const htmlOrImage = /<[!/?a-z]|!\[/i;

/** A text with something that a reader might run or fetch is shown as its source. */
function inert(text: string): string {
  if (!htmlOrImage.test(text)) return text;
  const prose = text.replace(plainCodeBlock, '');
  return htmlOrImage.test(prose) || /```|~~~/.test(prose) ? fenced(text) : text;
}

/** What the actor did, and the words that go with it. Bookkeeping has neither. */
function describe({ type, payload }: SessionEvent): [deed: string, words?: string] | null {
  switch (type) {
    case 'message.sent':
    case 'agent.replied':
      return ['', payload.text];
    case 'note.added':
      return ['added a note', payload.text];
    case 'ideation.started':
      return ['started ideation', payload.text];
    case 'history.copied':
    case 'promotion.copied':
      return ['copied an exchange', `${quoted(payload.text)}\n\n${payload.reply}`];
    case 'questions.asked':
      return ['asked', writeQuestions(payload.questions)];
    case 'questions.answered':
      return [
        'answered',
        payload.answers.map(({ question, answer }) => `- ${question} → ${answer}`).join('\n'),
      ];
    case 'plan.proposed':
      return ['proposed a plan', writePlan(payload)];
    case 'plan.accepted':
      return ['accepted the plan', writePlan(payload.plan)];
    case 'task.created':
      return ['added the task', writeTask(payload)];
    case 'task.changes_requested': {
      const comments = payload.comments.map(({ path, line, text }) => `${path}:${line}: ${text}`);
      return ['requested changes', [payload.text, ...comments].join('\n\n')];
    }
    case 'tool.called':
      return [
        `called ${plainText(payload.name)} ${plainText(excerpt(JSON.stringify(payload.input), 200))}`,
      ];
    case 'command.ended':
      return [
        `ran the ${payload.purpose.replace('_', ' ')}, which ${payload.exitCode === 0 ? 'passed' : 'failed'}`,
        fenced(`$ ${payload.command}\n${payload.output}`),
      ];
    case 'approval.requested':
      return ['asked for approval', fenced(payload.command)];
    case 'approval.decided':
      return [payload.decision === 'approve' ? 'approved it' : 'denied it', payload.reason];
    case 'turn.ended':
      return payload.outcome === 'completed'
        ? null
        : [`ended a turn as ${payload.outcome}`, payload.failure?.code];
    case 'task.returned':
      return [`sent the task back (${plainText(payload.reason)})`];
    case 'task.blocked':
      return [`blocked the task (${plainText(payload.code)})`];
    case 'task.merged':
      return [`merged the task as ${payload.commit.slice(0, 7)}`];
    case 'task.edited':
      return [`edited ${plainText(payload.path)}`];
    case 'task.restored':
      return [`went back to ${payload.checkpoint.slice(0, 7)}`];
    case 'task.reviewed':
      return [
        'reviewed the task',
        payload.criteria
          .map(
            ({ criterion, verdict, reason }) =>
              `- ${criterion}: ${verdict.replace('_', ' ')}. ${reason}`,
          )
          .join('\n'),
      ];
    case 'task.reverted':
      return ['took the task back'];
    case 'workstream.requested':
      return ['asked to build', payload.text];
    case 'workstream.pull_request_changed':
      return [`found pull request ${payload.number} ${payload.state}`, payload.url];
    case 'workstream.shipped':
      return ['found the workstream shipped', payload.title];
    case 'workstream.abandoned':
      return ['abandoned the workstream', payload.title];
    case 'workstream.reopened':
      return ['reopened the workstream', payload.title];
    case 'task.cancelled':
      return ['cancelled the task'];
    case 'execution.delivered':
      return [`delivered ${plainText(payload.branch)}`];
    case 'session.closed':
      return ['closed the session'];
    case 'session.reopened':
      return ['reopened the session'];
    default:
      return null;
  }
}

/** An event for people to read, or nothing. */
export function toMarkdown(event: SessionEvent, actorName: string, taskNumber?: number): string {
  const [deed, words] = describe(event) ?? [];
  if (deed === undefined) return '';
  const { payload } = event;
  const subject = 'subject' in payload && payload.subject;
  const names = 'attachments' in payload && payload.attachments?.map(({ name }) => plainText(name));
  const heading = [
    `**${plainText(actorName)}** ${deed}`.trim(),
    taskNumber && `task ${taskNumber}`,
    subject && `about ${plainText(subject.ref)}`,
    `${event.createdAt.slice(0, 16).replace('T', ' ')} UTC`,
  ];
  const paragraphs = [
    heading.filter(Boolean).join(' · '),
    words && quoted(inert(words)),
    names && `Attached: ${names.join(', ')}`,
  ];
  return `${paragraphs.filter(Boolean).join('\n\n')}\n\n`;
}

/** Text is shown as its source. A picture or a PDF is in its own link, so a reader fetches nothing. */
export function attachmentToMarkdown({
  name,
  mediaType,
  bytes,
}: Attachment & { bytes: Buffer }): string {
  const mark = mediaType.startsWith('image/') ? '!' : '';
  const content =
    mediaType === 'text/plain'
      ? fenced(decodeText(name, bytes).text)
      : `${mark}[${plainText(name)}](data:${mediaType};base64,${bytes.toString('base64')})`;
  return `## Attachment: ${plainText(name)}\n\n${content}\n\n`;
}
