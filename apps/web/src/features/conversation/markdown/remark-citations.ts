import type { Link, Nodes, PhrasingContent, Root } from 'mdast';
import { findAndReplace } from 'mdast-util-find-and-replace';
import { citationInText, parseCitation } from './citation.ts';

function linkTo(text: string): Link | false {
  const content: PhrasingContent = { type: 'inlineCode', value: text };
  return (
    parseCitation(text)?.line !== undefined && { type: 'link', url: text, children: [content] }
  );
}

function linkInlineCode(node: Nodes): void {
  if (!('children' in node) || node.type === 'link') return;
  for (const [index, child] of node.children.entries()) {
    const link = child.type === 'inlineCode' && linkTo(child.value);
    if (link) node.children[index] = link;
    else linkInlineCode(child);
  }
}

/** Turns each `path:line`, in code or in running text, into a link to it. */
export function remarkCitations(): (tree: Root) => void {
  return (tree) => {
    linkInlineCode(tree);
    findAndReplace(tree, [citationInText, linkTo], { ignore: ['link', 'linkReference'] });
  };
}
