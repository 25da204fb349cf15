import { hashtagInText } from '@rumo/contract';
import type { Link, Root } from 'mdast';
import { findAndReplace } from 'mdast-util-find-and-replace';
import { linkedHashtags } from '../HashtagLink.tsx';

/** Turns each hashtag in running text into a link to itself. */
export function remarkHashtags(): (tree: Root) => void {
  return (tree) => {
    let count = 0;
    const linkTo = (hashtag: string): Link | false =>
      (count += 1) <= linkedHashtags && { type: 'link', url: hashtag, children: [] };
    findAndReplace(tree, [new RegExp(hashtagInText), linkTo], {
      ignore: ['link', 'linkReference'],
    });
  };
}
