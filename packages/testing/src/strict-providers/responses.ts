import { demand, newId, textOf, tokensIn } from './rules.ts';

function toChat({ input, tools = [] }) {
  const messages = [];
  for (const { type, role, content, call_id: id, name, arguments: json, output } of input) {
    if (role)
      messages.push({ role: role.replace('developer', 'system'), content: textOf(content) });
    if (type === 'function_call_output')
      messages.push({ role: 'tool', tool_call_id: id, content: textOf(output) });
    if (type !== 'function_call') continue;
    if (messages.at(-1).role !== 'assistant') messages.push({ role: 'assistant', content: '' });
    (messages.at(-1).tool_calls ??= []).push({ id, function: { name, arguments: json } });
  }
  return { messages, tools: tools.map((tool) => ({ function: tool })) };
}

/** Unless a tool says that it is not strict, the model has to give every argument. */
function argumentsFor(tool, json) {
  if (!tool || tool.strict === false) return json;
  const all = Object.keys(tool.parameters.properties ?? {}).map((name) => [name, '']);
  return JSON.stringify({ ...Object.fromEntries(all), ...JSON.parse(json) });
}

/** OpenAI's Responses API, for a client that has it store nothing. */
export function openai() {
  const encrypted = new Map();
  const reasoningOfItem = new Map();

  function check({ store, input, prompt_cache_key: cacheKey = '' }) {
    demand(store === false, 'This account keeps no responses, so `store` must be false.');
    demand(cacheKey.length <= 64, "Invalid 'prompt_cache_key': string too long.");
    for (const [index, { type, id, encrypted_content: content }] of input.entries()) {
      const needed = reasoningOfItem.get(id);
      demand(
        !needed || input.some((item) => item.id === needed),
        `Item '${id}' was provided without its required 'reasoning' item: '${needed}'.`,
      );
      if (type !== 'reasoning' && type !== 'item_reference') continue;
      demand(
        content,
        `Item with id '${id}' not found. Items are not persisted when \`store\` is false.`,
      );
      demand(
        encrypted.get(id) === content,
        `The encrypted content for item ${id} could not be verified.`,
      );
      const next = input[index + 1];
      demand(
        next?.role === 'assistant' || next?.type === 'function_call',
        `Item '${id}' of type 'reasoning' was provided without its required following item.`,
      );
    }
  }

  function stream(body, { content, toolCalls }) {
    const reasoning = { type: 'reasoning', id: newId('rs_'), summary: [] };
    if (body.include?.includes('reasoning.encrypted_content')) {
      reasoning.encrypted_content = newId('encrypted-');
      encrypted.set(reasoning.id, reasoning.encrypted_content);
    }
    const said = [
      ...(content ? [{ type: 'message', id: newId('msg_') }] : []),
      ...toolCalls.map(({ name, arguments: json }) => ({
        type: 'function_call',
        id: newId('fc_'),
        call_id: newId('call_'),
        name,
        arguments: argumentsFor(
          body.tools?.find((tool) => tool.name === name),
          json,
        ),
        status: 'completed',
      })),
    ];
    for (const { id } of said) reasoningOfItem.set(id, reasoning.id);
    const usage = {
      input_tokens: tokensIn(body.input),
      output_tokens: tokensIn([content, toolCalls]),
    };
    return [
      {
        type: 'response.created',
        response: { id: newId('resp_'), created_at: 0, model: body.model },
      },
      ...[reasoning, ...said].flatMap((item, index) => [
        { type: 'response.output_item.added', output_index: index, item },
        ...(item.type === 'message'
          ? [{ type: 'response.output_text.delta', item_id: item.id, delta: content }]
          : []),
        { type: 'response.output_item.done', output_index: index, item },
      ]),
      { type: 'response.completed', response: { usage } },
    ];
  }

  return {
    type: 'openai',
    model: 'gpt-5.4',
    path: '/v1/responses',
    toChat,
    check,
    stream,
    errorBody: (message) => ({ error: { message, type: 'invalid_request_error' } }),
  };
}
