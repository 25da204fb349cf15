import type { Task, TaskStatus } from '@rumo/contract';
import { Badge, Spinner } from '@rumo/ui';
import {
  Ban,
  CircleAlert,
  Clock,
  Eye,
  GitMerge,
  type LucideIcon,
  MessageCircleQuestionMark,
  ShieldQuestionMark,
  Undo2,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { useText } from '../locales/use-text.ts';

const looks: Record<TaskStatus, { icon: LucideIcon | typeof Spinner; tone?: 'accent' | 'danger' }> =
  {
    queued: { icon: Clock },
    working: { icon: Spinner },
    awaiting_approval: { icon: ShieldQuestionMark, tone: 'accent' },
    in_review: { icon: Eye, tone: 'accent' },
    merged: { icon: GitMerge },
    blocked: { icon: CircleAlert, tone: 'danger' },
    cancelled: { icon: Ban },
  };

export function TaskStatusBadge({
  task: { status, stage, blocker, waitsForEngine, isReverted },
}: {
  task: Pick<Task, 'status'> &
    Partial<Pick<Task, 'stage' | 'blocker' | 'waitsForEngine' | 'isReverted'>>;
}): ReactNode {
  const { tasks: text, questions, conversation, workstreams } = useText();
  if (blocker?.code === 'question') {
    return (
      <Badge tone="accent">
        <MessageCircleQuestionMark />
        {questions.badge}
      </Badge>
    );
  }
  if (waitsForEngine) {
    return (
      <Badge>
        <Clock />
        {conversation.waitsFor.start}
      </Badge>
    );
  }
  if (status === 'cancelled' && isReverted) {
    return (
      <Badge>
        <Undo2 />
        {workstreams.takenBack}
      </Badge>
    );
  }
  const { icon: Icon, tone } = looks[status];
  return (
    <Badge tone={tone}>
      <Icon />
      {status === 'working' && stage ? text.stages[stage] : text.statuses[status]}
    </Badge>
  );
}
