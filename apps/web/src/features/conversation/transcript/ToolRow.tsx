import type { ToolUse } from '@rumo/transcript';
import { Disclosure, Spinner } from '@rumo/ui';
import {
  CircleAlert,
  FileDiff,
  FilePen,
  FilePlus,
  FileText,
  FolderTree,
  GitCommitHorizontal,
  ListChecks,
  ListOrdered,
  type LucideIcon,
  MessageCircleQuestionMark,
  Search,
  SquareTerminal,
  UserPen,
  Wrench,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { AttachmentList } from '../../../components/attachments/AttachmentList.tsx';
import { Output } from '../../../components/Output.tsx';
import { type Catalogue, useText } from '../../../locales/use-text.ts';
import { useThreadFacts } from './thread-context.ts';
import styles from './Turn.module.css';

const icons = {
  list_files: FolderTree,
  read_file: FileText,
  search: Search,
  git_log: GitCommitHorizontal,
  git_show: GitCommitHorizontal,
  git_diff: FileDiff,
  git_blame: UserPen,
  ask_questions: MessageCircleQuestionMark,
  propose_plan: ListOrdered,
  submit_review: ListChecks,
  write_file: FilePlus,
  edit_file: FilePen,
  run_command: SquareTerminal,
  watch_command: SquareTerminal,
  update_checklist: ListChecks,
  save_changes: GitCommitHorizontal,
} satisfies Record<string, LucideIcon>;

/** A model can call a tool that does not exist. */
function isKnown(name: string): name is keyof typeof icons {
  return Object.hasOwn(icons, name);
}

function marked(mark: string, text: string): string {
  return text.replace(/^/gm, mark);
}

type Input = ToolUse['call']['input'];

function nameOf(name: keyof typeof icons, input: Input, text: Catalogue['tools']): string {
  if (name === 'run_command' && input['background'] === true) return text.runInBackground;
  if (name === 'watch_command' && input['end'] === true) return text.endCommand;
  return text.names[name];
}

function subjectOf({ command, query, ref, from, to, path, glob, id }: Input): string {
  const range = [from, to].map((end) => (typeof end === 'string' ? end : '')).join('..');
  return [command, query, ref, range !== '..' && range, path, glob, id]
    .filter((value) => typeof value === 'string' || typeof value === 'number')
    .join('  ');
}

/** What the call puts into a file or a shell. */
function writtenBy({ content, command, oldText, newText }: Input): string | undefined {
  if (typeof oldText === 'string' && typeof newText === 'string')
    return `${marked('− ', oldText)}\n${marked('+ ', newText)}`;
  return [content, command].find((value) => typeof value === 'string');
}

export function ToolRow({
  use: { call, result },
  isTurnOver,
}: {
  use: ToolUse;
  isTurnOver: boolean;
}): ReactNode {
  const text = useText().tools;
  const { projectId } = useThreadFacts().session;
  const { title: described } = call.input;
  const subject = subjectOf(call.input);
  // A coding agent describes its calls in words of its own.
  const ownWords = typeof described === 'string' ? described : undefined;
  // Rumo cannot tell which arguments of an MCP tool matter, so it shows them all.
  const showsAll = !isKnown(call.name) && !ownWords && Object.keys(call.input).length > 0;
  const given = showsAll ? JSON.stringify(call.input, null, 2) : writtenBy(call.input);
  const Icon = result?.failed ? CircleAlert : isKnown(call.name) ? icons[call.name] : Wrench;

  const title = (
    <>
      {result || isTurnOver ? <Icon /> : <Spinner />}
      {isKnown(call.name) && nameOf(call.name, call.input, text)}
      <code className={styles.subject}>
        {isKnown(call.name) ? subject || ownWords : (ownWords ?? `${call.name} ${subject}`)}
      </code>
      {result?.failed && <span className={styles.failed}>{text.failed}</span>}
    </>
  );
  return (
    <Disclosure title={title}>
      {given && <Output text={given} />}
      <Output text={result?.output ?? text.noResult} />
      <AttachmentList projectId={projectId} attachments={result?.pictures} />
    </Disclosure>
  );
}
