import type { Link, Nodes, PhrasingContent, Root } from 'mdast';
import { findAndReplace } from 'mdast-util-find-and-replace';
import { citationInText, looksLikeFile, parseCitation, splitCitations } from './citation.ts';

function linkTo(text: string, isCode: boolean): Link | false {
  const citation = parseCitation(text);
  if (citation?.line === undefined) return false;
  // What may turn out to be no file keeps the look that it had.
  const type = isCode || looksLikeFile(citation.path) ? 'inlineCode' : 'text';
  return { type: 'link', url: text, children: [{ type, value: text }] };
}

function withCommas(links: Link[]): PhrasingContent[] {
  return links.flatMap((link) => [{ type: 'text' as const, value: ', ' }, link]).slice(1);
}

function linkInlineCode(node: Nodes): void {
  if (!('children' in node) || node.type === 'link') return;
  // From the end, since one piece of code may become several links.
  for (const [index, child] of [...node.children.entries()].toReversed()) {
    const cited = child.type === 'inlineCode' ? splitCitations(child.value) : [];
    const links = cited.flatMap((text) => linkTo(text, true) || []);
    if (links.length > 0) node.children.splice(index, 1, ...withCommas(links));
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
