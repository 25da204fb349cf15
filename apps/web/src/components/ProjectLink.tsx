import type { Project } from '@rumo/contract';
import { FolderGit2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { paths } from '../navigation/paths.ts';
import styles from './ProjectLink.module.css';

export function ProjectLink({ project }: { project: Project }): ReactNode {
  return (
    <Link to={paths.project(project.id)} className={styles.link}>
      <FolderGit2 />
      <bdi>{project.name}</bdi>
    </Link>
  );
}
