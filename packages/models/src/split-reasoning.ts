const opening = /^\s*<think(?:ing)?>/;
const closing = /<\/think(?:ing)?>/;
const closingOnItsOwnLine = /^<\/think(?:ing)?>$/m;

/**
 * Separates the reasoning that some servers leave in the text. It is there when the text opens with
 * the tag or, where the chat template supplied that, when a closing tag stands alone. A reply that
 * only mentions the tags is left whole.
 */
export function splitReasoning(text: string): { reasoning: string; reply: string } {
  const opened = opening.exec(text);
  const rest = text.slice(opened?.[0].length ?? 0);
  const closed = (opened ? closing : closingOnItsOwnLine).exec(rest);
  const reasoning = rest.slice(0, closed?.index);

  if (!opened && (!closed || /<think|```/.test(reasoning))) return { reasoning: '', reply: text };
  return {
    reasoning: reasoning.trim(),
    reply: closed ? rest.slice(closed.index + closed[0].length).trimStart() : '',
  };
}

const tags = ['<think>', '<thinking>', '</think>', '</thinking>'];
const mayBecomeTag = (text: string): boolean => tags.some((tag) => tag.startsWith(text));

/** Does the same for text that is still arriving, as far as can be told: gives the function that takes each fragment. */
export function splitFragments(
  emit: (kind: 'text' | 'reasoning', text: string) => void,
): (fragment: string) => void {
  let state: 'start' | 'reasoning' | 'between' | 'text' = 'start';
  let held = '';

  return (fragment) => {
    held += fragment;
    if (state === 'start') {
      if (!opening.test(held) && mayBecomeTag(held.trimStart())) return;
      state = opening.test(held) ? 'reasoning' : 'text';
      held = held.replace(opening, '');
    }
    if (state === 'reasoning') {
      const closed = closing.exec(held);
      const tail = held.slice(Math.max(0, held.lastIndexOf('<')));
      const end = closed?.index ?? held.length - (mayBecomeTag(tail) ? tail.length : 0);
      if (end > 0) emit('reasoning', held.slice(0, end));
      held = held.slice(end + (closed?.[0].length ?? 0));
      if (!closed) return;
      state = 'between';
    }
    if (state === 'between') held = held.trimStart();
    if (held === '') return;
    state = 'text';
    emit('text', held);
    held = '';
  };
}
