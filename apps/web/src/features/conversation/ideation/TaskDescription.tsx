import type { TaskText } from '@rumo/contract';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { Markdown } from '../markdown/Markdown.tsx';
import styles from './Ideation.module.css';

export function TaskDescription({ task }: { task: TaskText }): ReactNode {
  return (
    <>
      <Markdown text={task.description} commit={undefined} />
      <ul className={styles.criteria}>
        {task.acceptanceCriteria.map((criterion, position) => (
          <li key={position} dir="auto">
            <Check />
            {criterion}
          </li>
        ))}
      </ul>
    </>
  );
}
