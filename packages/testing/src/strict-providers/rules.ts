import { createHash, randomBytes } from 'node:crypto';

/** A request that the real provider would not take. */
export class Refusal extends Error {}

export function demand(holds, message) {
  if (!holds) throw new Refusal(message);
}

/** A picture costs by its pixels, and not by the length of its base64. */
export const tokensIn = (value) =>
  value.type === 'image' ? 1600 : Math.ceil(JSON.stringify(value).length / 4);
export const digest = (...texts) => createHash('sha256').update(texts.join('\n')).digest('base64');
export const newId = (prefix) => `${prefix}${randomBytes(8).toString('hex')}`;

export const textOf = (content) =>
  typeof content === 'string' ? content : (content ?? []).map(({ text = '' }) => text).join('');

/** Every provider wants each call answered at once, and under an id of its own. */
export function checkCalls(messages) {
  const seen = new Set();
  let open = [];
  for (const { role, tool_calls: calls = [], tool_call_id: answered } of messages) {
    if (role === 'tool') {
      demand(open.includes(answered), `No tool call was found for the result ${answered}.`);
      open = open.filter((id) => id !== answered);
      continue;
    }
    demand(open.length === 0, `No result was found for the tool call ${open[0]}.`);
    for (const { id, function: called } of calls) {
      demand(!seen.has(id), `Tool call ids must be unique: ${id}`);
      demand(/^[\w-]{1,64}$/.test(id), `The tool call id ${id} does not match its pattern.`);
      demand(
        /^[\w-]{1,64}$/.test(called.name),
        `The name ${called.name} does not match its pattern.`,
      );
      demand(called.arguments.startsWith('{'), 'The input of a tool call must be an object.');
      seen.add(id);
      open.push(id);
    }
  }
  demand(open.length === 0, `No result was found for the tool call ${open[0]}.`);
}
