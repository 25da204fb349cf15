import type { Link, Nodes, Root } from 'mdast';
import { findAndReplace } from 'mdast-util-find-and-replace';
import { citationInText, looksLikeFile, parseCitation } from './citation.ts';

function linkTo(text: string, isCode: boolean): Link | false {
  const citation = parseCitation(text);
  if (citation?.line === undefined) return false;
  // What may turn out to be no file keeps the look that it had.
  const type = isCode || looksLikeFile(citation.path) ? 'inlineCode' : 'text';
  return { type: 'link', url: text, children: [{ type, value: text }] };
}

function linkInlineCode(node: Nodes): void {
  if (!('children' in node) || node.type === 'link') return;
  for (const [index, child] of node.children.entries()) {
    const link = child.type === 'inlineCode' && linkTo(child.value, true);
    if (link) node.children[index] = link;
    else linkInlineCode(child);
  }
}

/** Turns each `path:line`, in code or in running text, into a link to it. */
export function remarkCitations(): (tree: Root) => void {
  return (tree) => {
    linkInlineCode(tree);
    findAndReplace(tree, [citationInText, (text: string) => linkTo(text, false)], {
      ignore: ['link', 'linkReference'],
    });
  };
}
