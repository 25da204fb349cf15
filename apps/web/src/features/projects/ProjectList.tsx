import type { Project } from '@rumo/contract';
import { List, ListRow } from '@rumo/ui';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useText } from '../../locales/use-text.ts';
import { paths } from '../../navigation/paths.ts';

export function ProjectList({ projects }: { projects: Project[] }): ReactNode {
  const text = useText().projects;
  return (
    <List>
      {projects.map(({ id, name, source, baseBranch }) => (
        <ListRow
          key={id}
          title={<Link to={paths.project(id)}>{name}</Link>}
          detail={`${baseBranch} · ${source ?? text.keptInRumo}`}
        />
      ))}
    </List>
  );
}
