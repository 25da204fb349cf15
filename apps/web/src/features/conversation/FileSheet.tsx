import type { RepositoryFile, Session, SessionEvent } from '@rumo/contract';
import { Button, Dialog, Muted, Notice } from '@rumo/ui';
import { useQuery } from '@tanstack/react-query';
import { MessageCircleQuestion } from 'lucide-react';
import { type CSSProperties, type ReactNode, useRef } from 'react';
import { useMatch, useSearchParams } from 'react-router-dom';
import { fileQuery } from '../../api/file-query.ts';
import { Loaded } from '../../components/Loaded.tsx';
import {
  draftAbout,
  type LinesAtCommit,
  titleOfAsking,
  useAskAboutLines,
} from '../../components/use-ask-about-lines.tsx';
import { useText } from '../../locales/use-text.ts';
import {
  type Citation,
  citationInSearch,
  withoutCitation,
} from '../../navigation/citation-search.ts';
import { paths } from '../../navigation/paths.ts';
import { useAddToDraft } from '../../signed-in/message-draft.ts';
import { goOnTyping } from './composer/MessageField.tsx';
import styles from './FileSheet.module.css';
import { linesOf } from './markdown/citation.ts';
import { Code, languageOf } from './markdown/Code.tsx';
import { useFileSelection } from './use-file-selection.ts';

function reveal(mark: HTMLElement | null): void {
  mark?.scrollIntoView({ block: mark.offsetHeight > innerHeight / 2 ? 'start' : 'center' });
}

interface FileTextProps {
  file: RepositoryFile;
  cited: Citation;
  onAsk: ((lines: LinesAtCommit) => void) | undefined;
}

function FileText({ file: { path, commit, ...file }, cited, onAsk }: FileTextProps): ReactNode {
  const text = useText().file;
  const code = useRef<HTMLPreElement>(null);
  const all = linesOf(file.text);
  const count = all.length;
  const { line = 0, endLine = line } = cited;
  const isThere = line > 0 && line <= count;
  const { lines, onKeyDown } = useFileSelection(code, {
    cited: isThere ? { first: line, last: Math.max(line, Math.min(endLine, count)) } : undefined,
    count,
  });
  const span = lines && { '--first': lines.first, '--count': lines.last - lines.first + 1 };

  return (
    <div className={styles.sheet}>
      <div className={styles.heading}>
        <Muted>{text.at(commit.slice(0, 7), count)}</Muted>
        {onAsk && (
          <Button icon={MessageCircleQuestion} onPress={() => onAsk({ path, commit, lines })}>
            {titleOfAsking({ path, lines }, text)}
          </Button>
        )}
      </div>
      {line > count && <Notice>{text.noSuchLine(line)}</Notice>}
      {/* oxlint-disable-next-line jsx-a11y/no-static-element-interactions -- The keys only select text. */}
      <div tabIndex={0} className={styles.scroller} onKeyDown={onKeyDown}>
        <div className={styles.file}>
          {lines && (
            <mark
              ref={isThere ? reveal : undefined}
              title={text.cited(lines.first)}
              className={styles.cited}
              style={span as CSSProperties}
            />
          )}
          <pre aria-hidden className={styles.numbers}>
            {all.map((_, index) => index + 1).join('\n')}
          </pre>
          <pre ref={code}>
            <Code code={all.join('\n')} language={languageOf(path)} />
          </pre>
        </div>
      </div>
    </div>
  );
}

interface FileSheetProps {
  session: Session;
  events: SessionEvent[];
}

function OpenFile({
  session,
  events,
  cited,
  onClose,
}: FileSheetProps & { cited: Citation; onClose: () => void }): ReactNode {
  const text = useText();
  const query = useQuery(fileQuery(session.projectId, cited));
  const addToDraft = useAddToDraft();
  const { canAsk, ask: askElsewhere, chooser } = useAskAboutLines(session.projectId);
  const isOverComposer =
    useMatch(paths.session(session.id)) !== null && session.status === 'active';

  function askHere(lines: LinesAtCommit): void {
    const last = events.findLast((event) => event.type === 'turn.started' && event.taskId === null);
    const isBeingRead = last?.type === 'turn.started' && last.payload.commit === lines.commit;
    const draft = draftAbout(lines);
    addToDraft(session.id, isBeingRead ? { text: draft.text } : draft);
    onClose();
    goOnTyping();
  }
  const ask = isOverComposer ? askHere : askElsewhere;

  return (
    <Dialog
      shape="sheet"
      title={query.data?.path ?? cited.path}
      closeLabel={text.common.close}
      onClose={onClose}
    >
      <Loaded query={query} frame={(state) => <div>{state}</div>}>
        {(file) => <FileText file={file} cited={cited} onAsk={canAsk ? ask : undefined} />}
      </Loaded>
      {chooser}
    </Dialog>
  );
}

/** The file that the address cites, if it cites one. Being in the address, it can be shared, and Back closes it. */
export function FileSheet(props: FileSheetProps): ReactNode {
  const [search, setSearch] = useSearchParams();
  const cited = citationInSearch(search);
  return (
    cited && (
      <OpenFile
        {...props}
        cited={cited}
        // In a transition, the page would still be inert when the dialog hands the focus back to the link.
        onClose={() => setSearch(withoutCitation, { replace: true, flushSync: true })}
      />
    )
  );
}
