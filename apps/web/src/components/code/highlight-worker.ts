import { common, createLowlight } from 'lowlight';

export interface Token {
  text: string;
  className?: string;
}

export interface Request {
  code: string;
  language: string;
}

const lowlight = createLowlight(common);

/** Past this, drawing the colours would slow the page. */
const maxCharacters = 100_000;

type Node = ReturnType<typeof lowlight.highlight>['children'][number];

function tokensOf(node: Node, className?: string): Token[] {
  if (node.type === 'text') return [{ text: node.value, className }];
  if (node.type !== 'element') return [];
  return node.children.flatMap((child) =>
    tokensOf(child, String(node.properties.className).replaceAll(',', ' ')),
  );
}

/** Highlights the lines as one text, so that a comment or string that spans several keeps its colour. */
function highlightLines({ code, language }: Request): Token[][] {
  if (code.length > maxCharacters || !lowlight.registered(language)) return [];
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

addEventListener('message', ({ data, ports: [port] }: MessageEvent<Request>) =>
  port?.postMessage(highlightLines(data)),
);
