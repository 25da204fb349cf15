import { type Plan, planErrors, type PlannedTask } from '@rumo/contract';

export function moveTask(plan: Plan, task: PlannedTask, by: -1 | 1): Plan {
  const others = plan.tasks.filter((each) => each !== task);
  return { ...plan, tasks: others.toSpliced(Math.max(0, plan.tasks.indexOf(task) + by), 0, task) };
}

/** What depended on it now depends on what it did, so the rest keep their order. */
export function dropTask(plan: Plan, dropped: PlannedTask): Plan {
  const inherit = (key: string): string[] => (key === dropped.key ? dropped.dependsOn : [key]);
  const tasks = plan.tasks.filter((task) => task !== dropped);
  return {
    ...plan,
    tasks: tasks.map((task) => ({
      ...task,
      dependsOn: [...new Set(task.dependsOn.flatMap(inherit))],
    })),
  };
}

export function replaceTask(plan: Plan, edited: PlannedTask): Plan {
  return { ...plan, tasks: plan.tasks.map((task) => (task.key === edited.key ? edited : task)) };
}

/** The tasks that `task` could depend on without making a cycle. */
export function possibleDependencies(plan: Plan, task: PlannedTask): PlannedTask[] {
  return plan.tasks.filter(
    ({ key }) => planErrors(replaceTask(plan, { ...task, dependsOn: [key] })).length === 0,
  );
}

/** A plan as text, for a message to the Criativo. */
export function writeOut({ title, brief, tasks }: Plan): string {
  const described = tasks.map((task) =>
    [
      `${task.key}: ${task.title}`,
      task.description,
      ...task.acceptanceCriteria.map((each) => `✓ ${each}`),
      ...task.dependsOn.map((key) => `← ${key}`),
    ]
      .filter(Boolean)
      .join('\n'),
  );
  return [title, brief, ...described].filter(Boolean).join('\n\n');
}
