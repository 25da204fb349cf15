import type { RepositoryFile } from '@rumo/contract';
import { Dialog, Muted, Notice } from '@rumo/ui';
import { useQuery } from '@tanstack/react-query';
import { type CSSProperties, type ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { fileQuery } from '../../api/file-query.ts';
import { Loaded } from '../../components/Loaded.tsx';
import { useText } from '../../locales/use-text.ts';
import {
  type Citation,
  citationInSearch,
  withoutCitation,
} from '../../navigation/citation-search.ts';
import styles from './FileSheet.module.css';
import { Code } from './markdown/Code.tsx';

function reveal(mark: HTMLElement | null): void {
  mark?.scrollIntoView({ block: mark.offsetHeight > innerHeight / 2 ? 'start' : 'center' });
}

function FileText({ file, cited }: { file: RepositoryFile; cited: Citation }): ReactNode {
  const text = useText().file;
  const code = file.text.replace(/\r?\n$/, '');
  const count = code.split('\n').length;
  const { line = 0, endLine = line } = cited;
  const span = {
    '--first': line,
    '--count': Math.max(Math.min(endLine, count) - line, 0) + 1,
  } as CSSProperties;

  return (
    <div className={styles.sheet}>
      <Muted>{text.at(file.commit.slice(0, 7), count)}</Muted>
      {line > count && <Notice>{text.noSuchLine(line)}</Notice>}
      <div tabIndex={0} className={styles.scroller}>
        <div className={styles.file}>
          {line > 0 && line <= count && (
            <mark ref={reveal} title={text.cited(line)} className={styles.cited} style={span} />
          )}
          <pre aria-hidden className={styles.numbers}>
            {Array.from({ length: count }, (_, index) => index + 1).join('\n')}
          </pre>
          <pre>
            <Code code={code} language={file.path.split(/[./]/).at(-1)} />
          </pre>
        </div>
      </div>
    </div>
  );
}

function OpenFile({
  projectId,
  cited,
  onClose,
}: {
  projectId: string;
  cited: Citation;
  onClose: () => void;
}): ReactNode {
  const text = useText();
  const query = useQuery(fileQuery(projectId, cited));
  return (
    <Dialog
      shape="sheet"
      title={query.data?.path ?? cited.path}
      closeLabel={text.common.close}
      onClose={onClose}
    >
      <Loaded query={query} frame={(state) => <div>{state}</div>}>
        {(file) => <FileText file={file} cited={cited} />}
      </Loaded>
    </Dialog>
  );
}

/** The file that the address cites, if it cites one. Being in the address, it can be shared, and Back closes it. */
export function FileSheet({ projectId }: { projectId: string }): ReactNode {
  const [search, setSearch] = useSearchParams();
  const cited = citationInSearch(search);
  return (
    cited && (
      <OpenFile
        projectId={projectId}
        cited={cited}
        // In a transition, the page would still be inert when the dialog hands the focus back to the link.
        onClose={() => setSearch(withoutCitation, { replace: true, flushSync: true })}
      />
    )
  );
}
