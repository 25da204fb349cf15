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
