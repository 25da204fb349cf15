import type { RefChoice } from '@rumo/contract';
import {
  FilePenLine,
  GitBranch,
  GitCommitHorizontal,
  GitPullRequest,
  Layers,
  type LucideIcon,
  Tag,
} from 'lucide-react';
import type { Catalogue } from '../../../locales/use-text.ts';

export const refIcons: Record<RefChoice['kind'], LucideIcon> = {
  branch: GitBranch,
  tag: Tag,
  commit: GitCommitHorizontal,
  workstream: Layers,
  pull: GitPullRequest,
  working: FilePenLine,
};

/** A ref as a person would say it. */
export function refLabel({ ref, kind, title = '' }: RefChoice, text: Catalogue): string {
  switch (kind) {
    case 'working':
      return text.refs.working;
    case 'workstream':
      return title || text.workstreams.one;
    case 'pull':
      return `${ref.replace('pull:', '#')} ${title}`.trim();
    case 'commit':
      return `${ref.replace(/^([\da-f]{7})[\da-f]+$/, '$1')} ${title}`.trim();
    default:
      return ref.replace(/^refs\/(heads|tags)\//, '');
  }
}
