import type { EventPayload, Plan, TaskText } from '@rumo/contract';

/** Text that Markdown shows as it is, on one line. */
export function plainText(text: string): string {
  return text.replace(/\s+/g, ' ').replace(/[\\`*_[\]<>]/g, '\\$&');
}

export function writeQuestions(questions: EventPayload<'questions.asked'>['questions']): string {
  return questions.map(({ question }) => `- ${question}`).join('\n');
}

export function writeTask({ title, description, acceptanceCriteria }: TaskText): string {
  const criteria = acceptanceCriteria.map((criterion) => `- ${criterion}`).join('\n');
  return [`**${plainText(title)}**`, description, criteria].filter(Boolean).join('\n\n');
}

export function writePlan({ title, brief, tasks }: Plan): string {
  return [`### ${plainText(title)}`, brief, ...tasks.map(writeTask)].filter(Boolean).join('\n\n');
}
