import { type Plan, planErrors, type PlannedTask } from '@rumo/contract';

/** The dialog that is open over a plan, with what has been typed into it. */
export type PlanDialog =
  | { type: 'brief'; title: string; brief: string }
  | { type: 'task'; task: PlannedTask }
  | { type: 'revise'; wish: string };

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

function withDialog(plan: Plan, dialog: PlanDialog | undefined): Plan {
  if (dialog?.type === 'brief') return { ...plan, title: dialog.title, brief: dialog.brief };
  return dialog?.type === 'task' ? replaceTask(plan, dialog.task) : plan;
}

/** A person's version of a plan as text, with what its open dialog holds. It is empty if they typed nothing. */
export function writeOutEdits(proposed: Plan, edited: Plan, dialog?: PlanDialog): string {
  const typed = writeOut(withDialog(edited, dialog));
  return [dialog?.type === 'revise' && dialog.wish.trim(), typed !== writeOut(proposed) && typed]
    .filter(Boolean)
    .join('\n\n');
}
