const fenceLine = /^\s*(?:(?:[-*+]|\d+[.)])\s+)*(`{3,}|~{3,})(.*)$/;
/** What may go on with the list above it. */
const continuation = /^(\s|[-*+](\s|$)|\d+[.)](\s|$))/;
/** Definitions count across the whole text, and raw HTML may hold blank lines. */
const reachesAcross = /^[\s>]*(\[.+\]:|<[!?]|<(pre|script|style|textarea)\b)/i;

/**
 * Cuts Markdown where the pieces read the same alone as together. As a reply streams, only its last
 * piece changes, so only that is parsed again.
 */
export function splitBlocks(text: string): string[] {
  const blocks: string[][] = [];
  let fence: string | undefined;
  let fenceColumn = 0;
  let mayCut = true;
  for (const line of text.split('\n')) {
    if (!fence && reachesAcross.test(line)) return [text];
    if (blocks.length === 0 || (mayCut && line !== '' && !continuation.test(line))) blocks.push([]);
    blocks.at(-1)?.push(line);

    const [, marks, rest = ''] = fenceLine.exec(line.trimEnd()) ?? [];
    const column = line.replaceAll('\t', '    ').search(/[`~]/);
    if (fence) {
      const closes = line.trim().startsWith(fence) && rest === '';
      if (closes && column <= Math.max(fenceColumn, 3)) fence = undefined;
    } else if (!(marks?.startsWith('`') && rest.includes('`')))
      [fence, fenceColumn] = [marks, column];
    mayCut = !fence && line.trim() === '';
  }
  return blocks.map((lines) => lines.join('\n'));
}
