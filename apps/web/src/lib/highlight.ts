import './highlight.css';
import { common, createLowlight } from 'lowlight';

/** Large: import this only from code that loads on demand. */
export const lowlight = createLowlight(common);

/** Past this, highlighting would freeze the page for a noticeable time. */
const maxCharacters = 100_000;

export function canHighlight(code: string, language: string): boolean {
  return code.length <= maxCharacters && lowlight.registered(language);
}

export interface Token {
  text: string;
  className?: string;
}

type Node = ReturnType<typeof lowlight.highlight>['children'][number];

function tokensOf(node: Node, className?: string): Token[] {
  if (node.type === 'text') return [{ text: node.value, className }];
  if (node.type !== 'element') return [];
  return node.children.flatMap((child) =>
    tokensOf(child, String(node.properties.className).replaceAll(',', ' ')),
  );
}

/** Highlights the lines as one text, so that a comment or string that spans several keeps its colour. */
export function highlightLines(lines: string[], language: string): Token[][] {
  const code = lines.join('\n');
  if (!canHighlight(code, language)) return lines.map((text) => [{ text }]);
  const highlighted: Token[][] = [[]];
  for (const { text, className } of lowlight
    .highlight(language, code)
    .children.flatMap((node) => tokensOf(node))) {
    for (const [index, piece] of text.split('\n').entries()) {
      if (index > 0) highlighted.push([]);
      highlighted.at(-1)?.push({ text: piece, className });
    }
  }
  return highlighted;
}
