import { Disclosure, Spinner } from '@rumo/ui';
import {
  CircleAlert,
  FileText,
  FolderTree,
  GitCommitHorizontal,
  type LucideIcon,
  Search,
  Wrench,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { useText } from '../../lib/text.ts';
import type { ToolUse } from './fold-transcript.ts';
import { Output } from './Output.tsx';
import styles from './Turn.module.css';

const icons = {
  list_files: FolderTree,
  read_file: FileText,
  search: Search,
  git_log: GitCommitHorizontal,
} satisfies Record<string, LucideIcon>;

/** A model can call a tool that does not exist. */
function isKnown(name: string): name is keyof typeof icons {
  return Object.hasOwn(icons, name);
}

export function ToolRow({
  use: { call, result },
  isTurnOver,
}: {
  use: ToolUse;
  isTurnOver: boolean;
}): ReactNode {
  const text = useText().tools;
  const subject = [call.input.query, call.input.path]
    .filter((value) => typeof value === 'string')
    .join('  ');
  const Icon = result?.failed ? CircleAlert : isKnown(call.name) ? icons[call.name] : Wrench;

  const title = (
    <>
      {result || isTurnOver ? <Icon /> : <Spinner />}
      {isKnown(call.name) && text.names[call.name]}
      <code className={styles.subject}>
        {isKnown(call.name) ? subject : `${call.name} ${subject}`}
      </code>
      {result?.failed && <span className={styles.failed}>{text.failed}</span>}
    </>
  );
  return (
    <Disclosure title={title}>
      <Output text={result?.output ?? text.noResult} />
    </Disclosure>
  );
}
