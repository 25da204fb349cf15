import type { ReactNode } from 'react';
import { type Lines, useDiffActions } from '../review/use-diff-actions.ts';
import styles from './Evidence.module.css';

function nameOf({ path, line, endLine = line }: Lines): string {
  if (line === undefined) return path;
  return endLine === line ? `${path}:${line}` : `${path}:${line}-${endLine}`;
}

/** Leads to some lines in the diff below. */
export function LinesLink({ lines }: { lines: Lines }): ReactNode {
  const { showLines } = useDiffActions();
  return (
    <button type="button" className={styles.link} onClick={() => showLines(lines)}>
      <bdi>{nameOf(lines)}</bdi>
    </button>
  );
}
