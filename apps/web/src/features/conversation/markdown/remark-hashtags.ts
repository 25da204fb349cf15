import { hashtagInText } from '@rumo/contract';
import type { Link, Root } from 'mdast';
import { findAndReplace } from 'mdast-util-find-and-replace';

function linkTo(_hashtag: string, tag: string): Link {
  return { type: 'link', url: `#${tag}`, children: [] };
}

/** Turns each hashtag in running text into a link to itself. */
export function remarkHashtags(): (tree: Root) => void {
  return (tree) =>
    findAndReplace(tree, [new RegExp(hashtagInText), linkTo], {
      ignore: ['link', 'linkReference'],
    });
}
