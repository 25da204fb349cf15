import type { Plan, PlannedTask } from '@rumo/contract';
import { Badge } from '@rumo/ui';
import type { ReactNode } from 'react';
import { useText } from '../../../locales/use-text.ts';
import { Markdown } from '../markdown/Markdown.tsx';
import styles from './Ideation.module.css';
import { TaskDescription } from './TaskDescription.tsx';

interface PlanViewProps {
  plan: Plan;
  aside: ReactNode;
  controlsFor?: (task: PlannedTask) => ReactNode;
  children?: ReactNode;
}

export function PlanView({ plan, aside, controlsFor, children }: PlanViewProps): ReactNode {
  const text = useText();
  const numberOf = (key: string): number => plan.tasks.findIndex((task) => task.key === key) + 1;
  return (
    <fieldset aria-label={text.plan.named(plan.title)} className={styles.card}>
      <div className={styles.heading}>
        <h2 dir="auto">{plan.title}</h2>
        {aside}
      </div>
      <Markdown text={plan.brief} commit={undefined} />
      <ol className={styles.tasks}>
        {plan.tasks.map((task, index) => (
          <li key={task.key}>
            <div className={styles.heading}>
              <h3 dir="auto">
                <span className={styles.number}>{index + 1}</span> {task.title}
              </h3>
              {task.dependsOn.length > 0 && (
                <Badge>{text.tasks.after(task.dependsOn.map(numberOf))}</Badge>
              )}
              {controlsFor?.(task)}
            </div>
            <TaskDescription task={task} />
          </li>
        ))}
      </ol>
      {children}
    </fieldset>
  );
}
