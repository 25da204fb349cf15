import { serve } from '@rumo/testing';

function streamOf(call, number) {
  const chunk = (delta, finish_reason, more = {}) =>
    `data: ${JSON.stringify({ id: 'reply', choices: [{ index: 0, delta, finish_reason }], ...more })}\n\n`;
  const calling = call && { name: call.name, arguments: JSON.stringify(call.input) };
  const delta = calling
    ? { tool_calls: [{ index: 0, id: `call_${number}`, type: 'function', function: calling }] }
    : { content: 'Done.' };
  const usage = { prompt_tokens: 100, completion_tokens: 10, total_tokens: 110 };
  return `${chunk({ role: 'assistant', ...delta }, null)}${chunk({}, call ? 'tool_calls' : 'stop', { usage })}data: [DONE]\n\n`;
}

/**
 * A model that answers at once and times its caller, from the end of one answer to the last byte of the
 * next request. The tests' own model server would add its time to that.
 */
export async function startInstantModel() {
  let [calls, requests, answered, since] = [[], [], 0, 0];
  let onLastAnswer = () => {};
  let beforeAnswer;
  const { url, close } = await serve(async (request, response) => {
    const chunks = await request.toArray();
    requests.push({ ms: performance.now() - since, chunks });
    await beforeAnswer?.(requests.length - 1);
    response.writeHead(200, { 'Content-Type': 'text/event-stream' });
    if (calls.length === 0) onLastAnswer();
    response.end(streamOf(calls.shift(), answered++));
    since = performance.now();
  });

  return {
    url: `${url}/v1`,
    /**
     * Makes these tool calls in the turn that `send` starts. Each must be answered with its `shows`.
     * `settle` waits for the rest of the turn, and is held back so that its polling is not measured.
     * `hold` is awaited before each answer, with the number of steps so far, and is not measured either.
     */
    async play(turn, { send, settle, hold }) {
      beforeAnswer = hold;
      const played = new Promise((resolve) => (onLastAnswer = resolve));
      [calls, requests, since] = [[...turn], [], performance.now()];
      const [sent] = await Promise.all([send(), played]);
      await settle?.(sent);
      const [first, ...later] = requests;
      const results = JSON.parse(Buffer.concat(later[turn.length - 1].chunks).toString())
        .messages.filter(({ role }) => role === 'tool')
        .slice(-turn.length);
      for (const [index, { name, shows }] of turn.entries()) {
        const result = JSON.stringify(results[index]?.content);
        if (!result?.includes(shows)) throw new Error(`${name} did not show ${shows}: ${result}`);
      }
      return { firstMs: first.ms, stepsMs: later.slice(0, turn.length).map(({ ms }) => ms) };
    },
    close,
  };
}
