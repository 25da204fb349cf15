import { Button } from '@rumo/ui';
import { MessageCircleQuestion } from 'lucide-react';
import { createContext, type ReactNode, use } from 'react';
import { type LinesAtCommit, titleOfAsking } from '../../../components/use-ask-about-lines.tsx';
import { useText } from '../../../locales/use-text.ts';
import type { DiffSource } from './diff-source.ts';
import type { LineRange } from './line-range.ts';

/** It is `null` for someone who cannot open a session. */
export const AskContext = createContext<{
  source: DiffSource;
  ask: (lines: LinesAtCommit) => void;
} | null>(null);

interface AskButtonProps {
  path: string;
  range: LineRange;
  /** Beside a comment that is being written, its text. The button is then only an icon. */
  question?: string;
  onMoved?: () => void;
}

export function AskButton({ path, range, question, onMoved }: AskButtonProps): ReactNode {
  const text = useText().file;
  const asking = use(AskContext);
  if (!asking) return null;
  const { source, ask } = asking;
  const { side, line: last, startLine: first = last } = range;
  const commit = side === 'old' ? source.baseCommit : source.commit;
  const lines = { path, commit, question, onMoved, lines: { first, last } };
  const title = titleOfAsking(lines, text);
  const button = { icon: MessageCircleQuestion, onPress: () => ask(lines) };
  return question === undefined ? (
    <Button {...button}>{title}</Button>
  ) : (
    <Button {...button} variant="quiet" aria-label={title} />
  );
}
