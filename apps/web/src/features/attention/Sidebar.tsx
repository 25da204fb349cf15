import { type MarkedSession, type Project, sessionLabel } from '@rumo/contract';
import { Button, Muted, Spinner, VisuallyHidden } from '@rumo/ui';
import { useQuery } from '@tanstack/react-query';
import { Hand, Pin } from 'lucide-react';
import type { ReactNode } from 'react';
import { NavLink } from 'react-router-dom';
import { mySessionsQuery, projectsQuery } from '../../api/queries.ts';
import { usePin } from '../../api/use-pin.ts';
import { kindIcons } from '../../components/KindBadge.tsx';
import { Loaded } from '../../components/Loaded.tsx';
import { useText } from '../../locales/use-text.ts';
import { paths } from '../../navigation/paths.ts';
import styles from './Sidebar.module.css';
import type { Waiting } from './use-waiting.ts';

interface SidebarProps {
  waiting: Waiting;
  onNavigate?: () => void;
}

function Mark({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <span title={title} className={styles.mark}>
      {children}
      <VisuallyHidden elementType="span">{title}</VisuallyHidden>
    </span>
  );
}

function Entry({
  marked,
  project,
  waiting,
  onNavigate,
}: SidebarProps & { marked: MarkedSession; project: Project | undefined }): ReactNode {
  const { sidebar: text, sessions, kinds } = useText();
  const { session, pinned } = marked;
  const pin = usePin(session);
  const isUnread = waiting.isUnread(marked);
  const needsExplaining =
    project?.initialSessionId === session.id &&
    !session.name &&
    !session.firstMessage &&
    session.taskCount === 0;
  const Icon = kindIcons[session.kind];
  return (
    <li className={styles.entry} data-unread={isUnread || undefined}>
      <NavLink to={paths.session(session.id)} onClick={onNavigate}>
        <Icon aria-hidden />
        <span className={styles.words}>
          <bdi className={styles.name}>{session.name ?? session.hashtag}</bdi>
          <span className={styles.place}>
            {session.name === null ? (
              <bdi>
                {project?.name} · {session.firstMessage ?? kinds[session.kind].title}
              </bdi>
            ) : (
              <>
                <bdi>{project?.name}</bdi> <code>{session.hashtag}</code>
              </>
            )}
          </span>
          {needsExplaining && <span className={styles.purpose}>{sessions.openedWithProject}</span>}
        </span>
        {waiting.needing.has(session.id) && (
          <Mark title={text.needsYou}>
            <Hand />
          </Mark>
        )}
        {session.working && (
          <Mark title={sessions.working}>
            <Spinner />
          </Mark>
        )}
        {isUnread && (
          <Mark title={text.unread}>
            <span className={styles.dot} />
          </Mark>
        )}
      </NavLink>
      <Button
        variant="quiet"
        icon={Pin}
        aria-label={text.pin(sessionLabel(session))}
        aria-pressed={pinned}
        onPress={() => pin(!pinned)}
      />
    </li>
  );
}

export function Sidebar(props: SidebarProps): ReactNode {
  const text = useText().sidebar;
  const { data: projects } = useQuery(projectsQuery);

  // One list, so that an entry which is pinned moves within it and keeps the focus.
  const show = (mine: MarkedSession[]): ReactNode =>
    mine.flatMap((marked, index) => [
      marked.pinned !== mine[index - 1]?.pinned && (
        <li key={String(marked.pinned)} className={styles.heading}>
          {marked.pinned ? text.pinned : text.recent}
        </li>
      ),
      <Entry
        key={marked.session.id}
        marked={marked}
        project={projects?.find(({ id }) => id === marked.session.projectId)}
        {...props}
      />,
    ]);

  return (
    <nav aria-label={text.title} className={styles.sidebar}>
      <Loaded query={useQuery(mySessionsQuery)}>
        {(mine) =>
          mine.length > 0 ? (
            <ul>{show(mine)}</ul>
          ) : (
            <p className={styles.empty}>
              <Muted>{text.empty}</Muted>
            </p>
          )
        }
      </Loaded>
    </nav>
  );
}
