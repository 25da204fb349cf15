import { excerpt, type Plan, type SessionEvent, type TaskText } from '@rumo/contract';

/** A fence that no run of backticks in the text can close. */
function fenced(text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  return `${fence}\n${text.trimEnd()}\n${fence}`;
}

export function plainText(text: string): string {
  return text.replace(/\s+/g, ' ').replace(/[\\`*_[\]<>]/g, '\\$&');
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

function describeTask({ title, description, acceptanceCriteria }: TaskText): string {
  const criteria = acceptanceCriteria.map((criterion) => `- ${criterion}`).join('\n');
  return [`**${plainText(title)}**`, description, criteria].filter(Boolean).join('\n\n');
}

function describePlan({ title, brief, tasks }: Plan): string {
  return [`### ${plainText(title)}`, brief, ...tasks.map(describeTask)]
    .filter(Boolean)
    .join('\n\n');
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
    case 'promotion.copied':
      return ['copied an exchange', `${quoted(payload.text)}\n\n${payload.reply}`];
    case 'questions.asked':
      return ['asked', payload.questions.map(({ question }) => `- ${question}`).join('\n')];
    case 'questions.answered':
      return [
        'answered',
        payload.answers.map(({ question, answer }) => `- ${question} → ${answer}`).join('\n'),
      ];
    case 'plan.proposed':
      return ['proposed a plan', describePlan(payload)];
    case 'plan.accepted':
      return ['accepted the plan', describePlan(payload.plan)];
    case 'task.created':
      return ['added the task', describeTask(payload)];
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
  const heading = [
    `**${plainText(actorName)}** ${deed}`.trim(),
    taskNumber && `task ${taskNumber}`,
    `${event.createdAt.slice(0, 16).replace('T', ' ')} UTC`,
  ];
  return `${heading.filter(Boolean).join(' · ')}\n\n${words ? `${quoted(inert(words))}\n\n` : ''}`;
}
