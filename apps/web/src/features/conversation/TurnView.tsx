import type { Draft } from '@rumo/contract';
import { Disclosure, Notice, Spinner } from '@rumo/ui';
import { Brain, Clock, ScrollText } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { CommandRow } from '../../components/CommandRow.tsx';
import { FailureNotice } from '../../components/FailureNotice.tsx';
import { Output } from '../../components/Output.tsx';
import { useText } from '../../lib/text.ts';
import type { Turn, TurnPart } from './fold-transcript.ts';
import { PlanCard } from './ideation/PlanCard.tsx';
import { QuestionsCard } from './ideation/QuestionsCard.tsx';
import { Markdown } from './markdown/Markdown.tsx';
import { PersonEntry } from './PersonEntry.tsx';
import { ToolRow } from './ToolRow.tsx';
import styles from './Turn.module.css';

function Aside({ icon, title, text }: { icon: ReactNode; title: string; text: string }): ReactNode {
  return (
    <Disclosure
      title={
        <>
          {icon}
          {title}
        </>
      }
    >
      <Output text={text} />
    </Disclosure>
  );
}

function Part({
  part,
  turn,
  commit,
}: {
  part: TurnPart;
  turn: Turn;
  commit: string | undefined;
}): ReactNode {
  const text = useText().conversation;
  switch (part.type) {
    case 'tool': {
      const hasCard =
        part.result?.failed === false && ['ask_questions', 'propose_plan'].includes(part.call.name);
      return !hasCard && <ToolRow use={part} isTurnOver={turn.end !== undefined} />;
    }
    case 'command':
      return <CommandRow {...part} result={part.result} />;
    case 'questions.asked':
      return <QuestionsCard event={part} />;
    case 'plan.proposed':
      return <PlanCard event={part} />;
    case 'approval.decided':
      return <PersonEntry event={part} />;
    case 'agent.replied':
      return <Markdown text={part.payload.text} commit={commit} />;
    case 'agent.reasoned':
      return <Aside icon={<Brain />} title={text.reasoning} text={part.payload.text} />;
    case 'history.summarized':
      return part.payload.text === null ? (
        <Notice>{text.historyDropped}</Notice>
      ) : (
        <Aside icon={<ScrollText />} title={text.historySummarized} text={part.payload.text} />
      );
  }
}

function Ending({ end, retry }: { end: NonNullable<Turn['end']>; retry: ReactNode }): ReactNode {
  const text = useText().conversation;
  if (end.outcome === 'completed') return null;
  return end.failure ? (
    <FailureNotice failure={end.failure} action={retry} />
  ) : (
    <Notice action={retry}>{text.outcomes[end.outcome]}</Notice>
  );
}

interface TurnViewProps {
  turn: Turn;
  /** What it waits for, when it has not ended and is not running. */
  waitsFor: 'turn' | 'start' | 'approval' | null;
  /** The one that its citations open. */
  commit: string | undefined;
  draft: Draft | null;
  isEndingShownElsewhere: boolean;
  retry: ReactNode;
}

export const TurnView = memo(function TurnView({
  turn,
  waitsFor,
  commit,
  draft,
  isEndingShownElsewhere,
  retry,
}: TurnViewProps): ReactNode {
  const { conversation: text, agents, usage } = useText();
  const { cause, start, parts, end } = turn;
  const facts = start && [
    start.model,
    start.agent !== 'dev' && text.readAt(start.branch, start.commit.slice(0, 7)),
    usage.split(turn.usage),
  ];

  return (
    <>
      {cause && <PersonEntry event={cause} />}
      <article aria-busy={!end} className={styles.reply}>
        {start && <strong className={styles.agent}>{agents[start.agent]}</strong>}
        {start?.refreshError && <Notice>{text.staleCopy(start.refreshError)}</Notice>}
        {parts.map((part) => (
          <Part key={part.seq} part={part} turn={turn} commit={commit} />
        ))}
        {draft?.reasoning && (
          <Aside icon={<Brain />} title={text.reasoning} text={draft.reasoning} />
        )}
        {draft?.reply && <Markdown text={draft.reply} commit={commit} />}
        {end ? (
          !isEndingShownElsewhere && <Ending end={end} retry={retry} />
        ) : (
          <p className={styles.progress}>
            {waitsFor ? <Clock /> : <Spinner />}
            {waitsFor ? text.waitsFor[waitsFor] : start ? text.working : text.waiting}
          </p>
        )}
        {facts && <p className={styles.byline}>{facts.filter(Boolean).join(' · ')}</p>}
      </article>
    </>
  );
});
