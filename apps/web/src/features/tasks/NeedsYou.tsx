import type { Need, Project } from '@rumo/contract';
import { Badge, List, ListRow, Section } from '@rumo/ui';
import { useQuery } from '@tanstack/react-query';
import {
  CirclePause,
  GitBranchPlus,
  KeyRound,
  Lightbulb,
  MessageSquare,
  Wrench,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { needsQuery } from '../../api/queries.ts';
import { Loaded } from '../../components/Loaded.tsx';
import { SessionLabel } from '../../components/SessionLabel.tsx';
import { TaskStatusBadge } from '../../components/TaskStatusBadge.tsx';
import { useText } from '../../locales/use-text.ts';
import { paths } from '../../navigation/paths.ts';

const workstreamIcons = { token: KeyRound, feedback: MessageSquare, delivery: GitBranchPlus };

function WorkstreamBadge({
  workstream: { waitsFor, comments, failedChecks },
}: {
  workstream: Need['workstreams'][number];
}): ReactNode {
  const { needs: text, pullRequests } = useText();
  const Icon = workstreamIcons[waitsFor];
  return (
    <Badge tone={waitsFor === 'token' ? 'danger' : 'accent'}>
      <Icon />
      {waitsFor === 'feedback' ? pullRequests.feedback(comments, failedChecks) : text[waitsFor]}
    </Badge>
  );
}

function NeedRows({
  need: { session, awaiting, awaitsApproval, breakerTripped, tasks, workstreams },
  projects,
}: {
  need: Need;
  projects: Project[];
}): ReactNode {
  const text = useText().needs;
  const projectName = projects.find(({ id }) => id === session.projectId)?.name;
  const detail = <SessionLabel session={session} projectName={projectName} />;
  const row = (to: string, title: string, aside: ReactNode): ReactNode => (
    <ListRow
      key={`${to} ${title}`}
      title={
        <Link to={to}>
          <bdi>{title}</bdi>
        </Link>
      }
      detail={detail}
      aside={aside}
    />
  );
  return [
    awaitsApproval &&
      row(
        paths.session(session.id),
        text.approval.title,
        <Badge tone="accent">
          <Wrench />
          {text.approval.badge}
        </Badge>,
      ),
    awaiting &&
      row(
        paths.session(session.id),
        text[awaiting].title,
        <Badge tone="accent">
          <Lightbulb />
          {text[awaiting].badge}
        </Badge>,
      ),
    breakerTripped &&
      row(
        paths.board(session.id),
        text.breaker.title,
        <Badge tone="danger">
          <CirclePause />
          {text.breaker.badge}
        </Badge>,
      ),
    ...tasks.map((task) =>
      row(paths.task(session.id, task), task.title, <TaskStatusBadge task={task} />),
    ),
    ...workstreams.map((workstream) =>
      row(
        paths.workstream(session.projectId, workstream.id),
        workstream.title,
        <WorkstreamBadge workstream={workstream} />,
      ),
    ),
  ];
}

/** Absent while nothing waits. */
export function NeedsYou({ projects }: { projects: Project[] }): ReactNode {
  const text = useText().needs;
  const query = useQuery(needsQuery);
  if (query.isPending || query.data?.length === 0) return null;
  return (
    <Section title={text.title}>
      <Loaded query={query}>
        {(needs) => (
          <List>
            {needs.map((need) => (
              <NeedRows key={need.session.id} need={need} projects={projects} />
            ))}
          </List>
        )}
      </Loaded>
    </Section>
  );
}
