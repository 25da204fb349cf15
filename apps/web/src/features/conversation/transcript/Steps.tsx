import type { Step, Turn } from '@rumo/transcript';
import { Disclosure } from '@rumo/ui';
import { Brain, Wrench } from 'lucide-react';
import type { ReactNode } from 'react';
import { useText } from '../../../locales/use-text.ts';
import { Aside } from './Aside.tsx';
import { ToolRow } from './ToolRow.tsx';
import styles from './Turn.module.css';

const fewestGrouped = 3;

/** A run of tool calls. A long one folds into a line, under which only the call in progress shows. */
export function Steps({ steps, turn }: { steps: Step[]; turn: Turn }): ReactNode {
  const text = useText().conversation;
  const show = (step: Step): ReactNode =>
    step.type === 'tool' ? (
      <ToolRow key={step.seq} use={step} isTurnOver={turn.end !== undefined} />
    ) : (
      <Aside key={step.seq} icon={Brain} title={text.reasoning} text={step.payload.text} />
    );
  const current = turn.end ? undefined : steps.find((step) => step === turn.parts.at(-1));
  const done = steps.filter((step) => step !== current);
  const calls = done.filter((step) => step.type === 'tool');
  if (calls.length < fewestGrouped) return steps.map(show);

  const title = (
    <>
      <Wrench />
      {text.steps(calls.length, calls.filter(({ result }) => result?.failed).length)}
    </>
  );
  return (
    <>
      <Disclosure title={title}>
        <div className={styles.grouped}>{done.map(show)}</div>
      </Disclosure>
      {current && show(current)}
    </>
  );
}
