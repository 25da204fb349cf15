import type { ChangedFile } from '@rumo/contract';
import { Tree } from '@rumo/ui';
import { Check } from 'lucide-react';
import { createContext, memo, type ReactNode, use, useMemo } from 'react';
import { useText } from '../../../locales/use-text.ts';
import { arrangeFiles } from './arrange-files.ts';
import { Counts } from './Counts.tsx';
import styles from './Diff.module.css';

/** The marks reach their rows this way, so that one more of them does not rebuild the tree. */
const ViewedContext = createContext<ReadonlySet<string>>(new Set());

function ViewedMark({ path }: { path: string }): ReactNode {
  const text = useText().diff;
  return (
    use(ViewedContext).has(path) && <Check aria-label={text.viewed} className={styles.viewed} />
  );
}

interface FileTreeProps {
  files: ChangedFile[];
  viewed: ReadonlySet<string>;
  onOpen: (path: string) => void;
}

export const FileTree = memo(function FileTree({
  files,
  viewed,
  onOpen,
}: FileTreeProps): ReactNode {
  const label = useText().diff.files;
  const tree = useMemo(() => {
    const byPath = new Map(files.map((file) => [file.path, file]));
    function aside(path: string): ReactNode {
      const file = byPath.get(path);
      return (
        <>
          <ViewedMark path={path} />
          {file && <Counts {...file} />}
        </>
      );
    }
    return (
      <Tree label={label} nodes={arrangeFiles([...byPath.keys()])} aside={aside} onOpen={onOpen} />
    );
  }, [files, label, onOpen]);
  return <ViewedContext value={viewed}>{tree}</ViewedContext>;
});
