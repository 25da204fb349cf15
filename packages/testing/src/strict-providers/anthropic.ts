import { demand, digest, newId, textOf, tokensIn } from './rules.ts';

const mostMarks = 4;
const lookBackBlocks = 20;
const leastCachedTokens = 1024;
const cacheLifeMs = 5 * 60_000;

const asBlocks = (content = []) =>
  typeof content === 'string' ? [{ type: 'text', text: content }] : content;

/**
 * The prompt's blocks in the order in which they are read. Each has the digest and the size of the
 * prompt up to its end, and what a signature in the next block would be bound to.
 */
function readBlocks({ model, tools = [], system, messages }) {
  const sections = [
    ['tools', tools],
    ['system', asBlocks(system)],
    ...messages.map(({ role, content }) => [role, asBlocks(content)]),
  ];
  let last = { key: model, tokens: 0, binding: '' };
  return sections.flatMap(([role, blocks]) =>
    blocks.map(({ cache_control: mark, ...block }) => {
      const written = `${role} ${JSON.stringify(block)}`;
      last = {
        block,
        mark,
        key: digest(last.key, written),
        tokens: last.tokens + tokensIn(block),
        binding: block.type === 'thinking' ? last.binding : digest(last.binding, written),
      };
      return last;
    }),
  );
}

/** Claude's Messages API, with its prompt cache and with thinking that is bound to its prefix. */
export function anthropic() {
  const cache = new Map();
  const signed = new Map();

  function useCache(blocks) {
    const marked = blocks.filter(({ mark, tokens }) => mark && tokens >= leastCachedTokens);
    const hit = marked
      .flatMap((each) => blocks.slice(0, blocks.indexOf(each) + 1).slice(-lookBackBlocks))
      .filter(({ key }) => cache.get(key) > Date.now())
      .toSorted((a, b) => a.tokens - b.tokens)
      .at(-1);
    for (const { key } of hit ? [hit, ...marked] : marked) cache.set(key, Date.now() + cacheLifeMs);
    const [read, cached] = [hit?.tokens ?? 0, marked.at(-1)?.tokens ?? 0];
    return {
      input_tokens: blocks.at(-1).tokens - cached,
      cache_read_input_tokens: read,
      cache_creation_input_tokens: cached - read,
    };
  }

  /** Thinking may be left out from the start of a history, but not from its middle. */
  function checkThinking(blocks) {
    let previous;
    for (const { block, binding } of blocks.filter((each) => each.block.type === 'thinking')) {
      const origin = signed.get(block.signature);
      demand(origin?.thinking === block.thinking, 'Invalid `signature` in `thinking` block');
      demand(
        origin.binding === binding && (!previous || origin.previous === previous),
        'Invalid `signature` in `thinking` block. The block is bound to a different conversation.',
      );
      previous = block.signature;
    }
  }

  function check(body) {
    const blocks = readBlocks(body);
    demand(body.max_tokens > 0, 'max_tokens: Field required');
    demand(body.messages.at(-1).role === 'user', 'The conversation must end with a user message.');
    demand(
      body.messages.every(({ content }) => content.length > 0),
      'messages: all messages must have non-empty content',
    );
    demand(
      blocks.every(({ block }) => block.type !== 'text' || block.text.trim()),
      'messages: text content blocks must contain non-whitespace text',
    );
    demand(
      blocks.filter(({ mark }) => mark).length <= mostMarks,
      `A maximum of ${mostMarks} blocks with cache_control may be provided.`,
    );
    checkThinking(blocks);
  }

  function stream(body, { reasoning, content, toolCalls, finishReason }) {
    const blocks = readBlocks(body);
    const signature = newId('signature-');
    signed.set(signature, {
      thinking: reasoning,
      binding: blocks.at(-1).binding,
      previous: blocks.findLast(({ block }) => block.type === 'thinking')?.block.signature,
    });
    const written = [
      [
        { type: 'thinking', thinking: '' },
        { type: 'thinking_delta', thinking: reasoning },
        { type: 'signature_delta', signature },
      ],
      ...(content
        ? [
            [
              { type: 'text', text: '' },
              { type: 'text_delta', text: content },
            ],
          ]
        : []),
      ...toolCalls.map(({ name, arguments: json }) => [
        { type: 'tool_use', id: newId('toolu_'), name, input: {} },
        { type: 'input_json_delta', partial_json: json },
      ]),
    ];
    const usage = { ...useCache(blocks), output_tokens: 1 };
    return [
      { type: 'message_start', message: { id: newId('msg_'), role: 'assistant', usage } },
      ...written.flatMap(([block, ...deltas], index) => [
        { type: 'content_block_start', index, content_block: block },
        ...deltas.map((delta) => ({ type: 'content_block_delta', index, delta })),
        { type: 'content_block_stop', index },
      ]),
      {
        type: 'message_delta',
        delta: { stop_reason: finishReason ?? (toolCalls.length > 0 ? 'tool_use' : 'end_turn') },
        usage: { output_tokens: tokensIn([reasoning, content, toolCalls]) },
      },
      { type: 'message_stop' },
    ];
  }

  return {
    type: 'anthropic',
    model: 'claude-opus-5-5',
    path: '/v1/messages',
    toChat,
    check,
    stream,
    errorBody: (message) => ({ type: 'error', error: { type: 'invalid_request_error', message } }),
  };
}

function toChatMessages({ role, content }) {
  const blocks = asBlocks(content);
  const ofType = (type) => blocks.filter((block) => block.type === type);
  if (role === 'user')
    return blocks.flatMap((block) =>
      block.type === 'tool_result'
        ? { role: 'tool', tool_call_id: block.tool_use_id, content: textOf(block.content) }
        : { role, content: block.text ?? `[${block.type}]` },
    );
  const calls = ofType('tool_use').map(({ id, name, input }) => ({
    id,
    function: { name, arguments: JSON.stringify(input) },
  }));
  return [{ role, content: textOf(ofType('text')), tool_calls: calls }];
}

function toChat({ system, messages, tools = [] }) {
  return {
    messages: [{ role: 'system', content: textOf(system) }, ...messages.flatMap(toChatMessages)],
    tools: tools.map(({ name, description, input_schema: parameters }) => ({
      function: { name, description, parameters },
    })),
  };
}
