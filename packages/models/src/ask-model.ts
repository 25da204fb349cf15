import { setTimeout as sleep } from 'node:timers/promises';
import { defaultSilenceSeconds, FailureError, limits, toStorable } from '@rumo/contract';
import { describeFailure, statusOf } from './failure.ts';
import type { Answer, Json, Question, Usage } from './messages.ts';
import { type Model, sourceOf, type Target } from './open-model.ts';
import { createModel, toRequest } from './providers.ts';
import { learnQuirk, type Quirk, quirksOf, seesPictures } from './quirks.ts';
import type { Replay } from './replay.ts';
import { Reply } from './reply.ts';
import { planRetries } from './retry.ts';
import { watchSilence } from './silence.ts';
import { holdsPictures, toPrompt } from './to-prompt.ts';
import { addUsage } from './usage.ts';

/** One request, read into `reply`. */
export async function tryOnce(
  model: Target,
  question: Question,
  quirks: Set<Quirk>,
  reply: Reply,
): Promise<void> {
  const silence = watchSilence(model.connection.silenceSeconds ?? defaultSilenceSeconds, question);
  const hangUp = new AbortController();
  const abortSignal = AbortSignal.any([question.signal, silence.signal, hangUp.signal]);
  try {
    const { stream } = await createModel(model.connection, model.name).doStream({
      ...toRequest(model, question, toPrompt(model, question, quirks)),
      abortSignal,
    });
    for await (const part of stream) {
      // A server's pings arrive only as raw chunks, and are no sign that its model is working.
      if (part.type !== 'raw') silence.heard();
      reply.add(part);
    }
    abortSignal.throwIfAborted();
  } catch (error) {
    const cause: unknown = abortSignal.aborted ? abortSignal.reason : error;
    hangUp.abort();
    throw cause;
  } finally {
    silence.stop();
  }
}

/** Nothing, when there is nothing to replay or it would not fit in an event. */
function toProviderData(replay: Replay): Json | undefined {
  const { parts, reasoningField, reasoningDetails, startsAfresh } = replay;
  const isPlain = parts.every(({ type, attached }) => type === 'text' && !attached);
  if (isPlain && !reasoningField && !reasoningDetails && !startsAfresh) return undefined;
  const written = JSON.stringify(replay, (_key, value: unknown) =>
    typeof value === 'string' ? toStorable(value) : value,
  );
  return Buffer.byteLength(written) < limits.bodyBytes / 2
    ? (JSON.parse(written) as Json)
    : undefined;
}

/** Gets one answer from the model, trying again where that can help. A failure is part of the answer, and no tool is run. */
export async function askModel(model: Model, question: Question): Promise<Answer> {
  const { signal, onText, onWait } = question;
  const source = sourceOf(model);
  const quirks = quirksOf(source);
  const delayAfter = planRetries();
  let usage: Usage | undefined;

  for (;;) {
    const reply = new Reply(onText);
    try {
      await tryOnce(model, question, quirks, reply);
      const startsAfresh = quirks.has('staleSignatures') || undefined;
      return {
        ...reply.words,
        calls: reply.calls,
        providerData: toProviderData({ source, ...reply.replay, startsAfresh }),
        usage: addUsage(usage, reply.usage),
        ...(!seesPictures(quirks) && { sawNoPictures: true }),
      };
    } catch (error) {
      usage = addUsage(usage, reply.usage);
      const failure = describeFailure(error, model.connection.apiKey);
      const isRefusal = !signal.aborted && statusOf(error) !== undefined;
      if (isRefusal && learnQuirk(source, quirks, failure.detail)) continue;
      // A picture stays in the history, so one that is refused would sink every later turn too.
      const isBadRequest =
        failure.code === 'provider_error' && [400, 415, 422].includes(statusOf(error) ?? 0);
      if (isBadRequest && seesPictures(quirks) && holdsPictures(question.messages)) {
        quirks.add('refusedPictures');
        continue;
      }

      const delay = signal.aborted ? null : delayAfter(error, failure);
      if (delay !== null) {
        onWait?.({ reason: 'retry', until: new Date(Date.now() + delay), failure });
        await sleep(delay, undefined, { signal }).catch(() => {});
      }
      if (delay === null || signal.aborted) {
        const { code, detail } = failure;
        return { ...reply.words, calls: [], usage, error: new FailureError(code, detail) };
      }
      onText?.('text', '');
      if (await question.isOvertaken?.())
        return { reasoning: '', text: '', calls: [], usage, wasOvertaken: true };
    }
  }
}
