import type { Preview } from '@rumo/contract';
import { Cluster, Muted, Notice, Stack } from '@rumo/ui';
import { RotateCw, Square } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { ActionButton } from '../../components/ActionButton.tsx';
import { Output } from '../../components/Output.tsx';
import { useText } from '../../locales/use-text.ts';
import { hasFailed, restartPreview, startPreview, stopPreview, type Subject } from './subject.ts';

/** It shows its newest lines, unless the person has gone into it to read. */
function Log({ text }: { text: string }): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const output = frame.current?.firstElementChild;
    if (text && !output?.matches(':focus, :hover')) output?.scrollTo(0, output.scrollHeight);
  }, [text]);
  return (
    <div ref={frame}>
      <Output text={text} />
    </div>
  );
}

interface PreviewStateProps {
  subject: Subject;
  preview: Preview;
  canWrite: boolean;
}

export function PreviewState({ subject, preview, canWrite }: PreviewStateProps): ReactNode {
  const text = useText().previews;
  const { status, isLive, commit, log } = preview;
  const action = canWrite && status !== 'finished' && (
    <Cluster>
      <ActionButton
        icon={RotateCw}
        action={() => (isLive ? restartPreview : startPreview)(subject)}
      >
        {isLive ? text.restart : text.startAgain}
      </ActionButton>
      {isLive && (
        <ActionButton icon={Square} action={() => stopPreview(subject)}>
          {text.stop}
        </ActionButton>
      )}
    </Cluster>
  );
  return (
    <Stack>
      <div aria-live="polite">
        <Notice tone={hasFailed(preview) ? 'danger' : 'info'} action={action}>
          {text.statuses[status]}
        </Notice>
      </div>
      {commit && <Muted>{text.at(commit.slice(0, 7))}</Muted>}
      {log && <Log text={log} />}
    </Stack>
  );
}
