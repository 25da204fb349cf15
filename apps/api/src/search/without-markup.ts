/** A fence, a table's rule, or the mark that starts a heading, a list item or a quotation. */
const lineMarks = /^[ \t]{0,12}(?:(?:```|~~~).*|[-|:][-|: ]{2,}$|(?:#{1,6}|[-*+>]) )/gm;
/** Code, then bold, italics and a link, each with a group for its words. */
const spans =
  /`([^`\n]+)`|\*\*([^*\n]+)\*\*|(?<![\w*])[*_]([^\s*_][^*_\n]*)[*_](?![\w*])|\[([^[\]\n]+)\]\([^()\s]+\)/g;

function withoutSpans(text: string): string {
  return text.replace(
    spans,
    (_span, code?: string, bold?: string, italic?: string, link?: string) =>
      code ?? withoutSpans(bold ?? italic ?? link ?? ''),
  );
}

/** The words of a Markdown text. A parser would be exact, but too slow for every result of every keystroke. */
export function withoutMarkup(markdown: string): string {
  return withoutSpans(markdown.replace(lineMarks, ''));
}
