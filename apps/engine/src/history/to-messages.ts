import type { ModelMessage, ToolResultPart } from 'ai';
import type { Call, Exchange, History, Step } from './fold-history.ts';

const neverRan = { output: 'The turn was stopped before this call returned.', failed: true };

/** Providers refuse a request in which a call has no result, so every call gets one. */
function resultPart({ callId, name, result = neverRan }: Call): ToolResultPart {
  const output = { type: result.failed ? 'error-text' : 'text', value: result.output } as const;
  return { type: 'tool-result', toolCallId: callId, toolName: name, output };
}

function stepMessages({ text, calls, original }: Step): ModelMessage[] {
  const rebuilt: ModelMessage = {
    role: 'assistant',
    content: [
      ...(text.trim() ? [{ type: 'text' as const, text }] : []),
      ...calls.map(({ callId, name, input }) => ({
        type: 'tool-call' as const,
        toolCallId: callId,
        toolName: name,
        input,
      })),
    ],
  };
  const answer = original ?? [rebuilt];
  return calls.length === 0
    ? answer
    : [...answer, { role: 'tool', content: calls.map(resultPart) }];
}

/** Ids from an earlier turn may come from another provider, whose ids repeat or that this one would refuse. */
function withOwnIds({ seq, steps }: Exchange): Step[] {
  return steps.map(({ text, calls }, step) => ({
    text,
    // Nine letters and digits is the one form that every provider takes.
    calls: calls.map((call, index) => ({
      ...call,
      callId: (seq * 1e6 + step * 1e3 + index).toString(36).padStart(9, '0'),
    })),
  }));
}

function earlierMessages(exchange: Exchange): ModelMessage[] {
  const steps = withOwnIds(exchange);
  // Many chat templates insist that the two sides take turns.
  if (steps.at(-1)?.calls.length !== 0)
    steps.push({ text: '(I said nothing more in this turn.)', calls: [] });
  return [{ role: 'user', content: exchange.prompt }, ...steps.flatMap(stepMessages)];
}

export function toMessages({ summary, earlier, current }: History): ModelMessage[] {
  const recap = summary && {
    seq: summary.throughSeq,
    prompt: 'What have we said so far?',
    steps: [
      {
        text: summary.text ?? 'Our earlier conversation was too long, and I no longer have it.',
        calls: [],
      },
    ],
  };
  return [
    ...(recap ? [recap, ...earlier] : earlier).flatMap(earlierMessages),
    { role: 'user', content: current.prompt },
    ...current.steps.flatMap(stepMessages),
  ];
}
