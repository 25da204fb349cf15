import { type StepEvent, toStorable } from '@rumo/contract';
import { type Answer, askModel, type Model, type Question } from '@rumo/models';
import type { RunContext } from '../../runs/run-context.ts';

export interface Speaker {
  model: Model;
  job: RunContext;
}

/** One answer of the model. People see why it keeps them waiting and, with `isShown`, its text as it comes. */
export function speak(
  { model, job: { run, writer, signal } }: Speaker,
  question: Pick<Question, 'system' | 'messages' | 'tools' | 'isOvertaken'>,
  { isShown }: { isShown: boolean },
): Promise<Answer> {
  let draft = { reply: '', reasoning: '' };
  let isWaiting = false;
  return askModel(model, {
    ...question,
    cacheKey: run.task?.id ?? run.sessionId,
    signal,
    onText(kind, text) {
      if (isWaiting) writer.add({ type: 'turn.resumed', payload: {} });
      isWaiting = false;
      draft[kind === 'text' ? 'reply' : 'reasoning'] += text;
      if (isShown && text !== '')
        writer.show({ reply: toStorable(draft.reply), reasoning: toStorable(draft.reasoning) });
    },
    onWait({ until, ...wait }) {
      isWaiting = true;
      if (wait.reason === 'retry') draft = { reply: '', reasoning: '' };
      if (wait.reason === 'retry' && isShown) writer.show(draft);
      writer.add({ type: 'turn.waiting', payload: { ...wait, until: until.toISOString() } });
    },
  });
}

/** A call that was stopped or cut reports no tokens, and is not counted. */
export function usageEvents({ model }: Speaker, { usage }: Answer): StepEvent[] {
  if (!usage) return [];
  const payload = { connectionId: model.connection.id, model: model.name, ...usage };
  return [{ type: 'usage.recorded', payload }];
}
