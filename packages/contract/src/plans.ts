import { z } from 'zod';
import { limits } from './limits.ts';
import type { FieldError } from './problems.ts';
import { pastedText, textUpTo } from './text.ts';

export const titleText = pastedText(limits.titleCharacters).overwrite((text) =>
  text.replace(/\s+/g, ' '),
);
const key = pastedText(100);

/** What a dev agent is asked to do. */
export const taskText = z.strictObject({
  title: titleText,
  description: textUpTo(limits.descriptionCharacters),
  acceptanceCriteria: z.array(pastedText(1000)).max(30).default([]),
});
export type TaskText = z.output<typeof taskText>;

const plannedTask = taskText.extend({
  key,
  dependsOn: z.array(key).max(limits.tasksPerPlan).default([]),
});
export type PlannedTask = z.output<typeof plannedTask>;

export const plan = z.strictObject({
  title: titleText,
  brief: textUpTo(limits.descriptionCharacters),
  tasks: z
    .array(plannedTask)
    .min(1, 'must hold at least one task')
    .max(limits.tasksPerPlan, `must hold at most ${limits.tasksPerPlan} tasks`),
});
export type Plan = z.output<typeof plan>;

/** The keys that can never start: those in a cycle, and those that wait on one. */
function neverReady(tasks: PlannedTask[]): string[] {
  const waiting = new Set(tasks.map((task) => task.key));
  const stillWaiting = tasks.filter(({ dependsOn }) => dependsOn.some((each) => waiting.has(each)));
  return stillWaiting.length === tasks.length ? [...waiting] : neverReady(stillWaiting);
}

/** What keeps a plan's tasks from being built in some order. */
export function planErrors({ tasks }: Plan): FieldError[] {
  const keys = tasks.map((task) => task.key);
  const errors = tasks.flatMap((task, index) => [
    ...(keys.indexOf(task.key) < index
      ? [{ field: `tasks.${index}.key`, message: `repeats the key "${task.key}"` }]
      : []),
    ...task.dependsOn
      .filter((each) => !keys.includes(each))
      .map((each) => ({
        field: `tasks.${index}.dependsOn`,
        message: `names the unknown key "${each}"; the keys are ${keys.join(', ')}`,
      })),
  ]);
  const stuck = errors.length === 0 ? neverReady(tasks) : [];
  return stuck.length === 0
    ? errors
    : [
        {
          field: 'tasks',
          message: `has a cycle of dependencies, so these could never start: ${stuck.join(', ')}`,
        },
      ];
}

const question = z.strictObject({
  question: pastedText(2000),
  /** A person can always answer in their own words instead. */
  choices: z.array(pastedText(500)).max(12).default([]),
  multiple: z.boolean().default(false),
});
export type Question = z.output<typeof question>;

export const questions = z.array(question).min(1).max(limits.questionsAtOnce);
export const answerText = textUpTo(limits.descriptionCharacters).trim();
