import { type Row, type Single, subjectOf, type Turn } from '@rumo/transcript';
import { Notice } from '@rumo/ui';
import { Megaphone, ScrollText } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { CommandRow } from '../../../components/CommandRow.tsx';
import { useText } from '../../../locales/use-text.ts';
import { PlanCard } from '../ideation/PlanCard.tsx';
import { QuestionsCard } from '../ideation/QuestionsCard.tsx';
import { SubjectNotices } from '../refs/SubjectNotices.tsx';
import { Aside } from './Aside.tsx';
import { CopiedExchange } from './CopiedExchange.tsx';
import { LeftOutAttachments } from './LeftOutAttachments.tsx';
import { PersonEntry } from './PersonEntry.tsx';
import { References } from './References.tsx';
import { Reply } from './Reply.tsx';
import { Steps } from './Steps.tsx';
import { useThreadFacts } from './thread-context.ts';
import styles from './Turn.module.css';
import { TurnEnd } from './TurnEnd.tsx';

function SingleView({ item }: { item: Single }): ReactNode {
  const text = useText().conversation;
  const { projectId } = useThreadFacts().session;
  switch (item.type) {
    case 'command':
      return <CommandRow {...item} projectId={projectId} result={item.result} />;
    case 'questions.asked':
      return <QuestionsCard event={item} />;
    case 'plan.proposed':
      return <PlanCard event={item} />;
    case 'history.copied':
    case 'promotion.copied':
      return <CopiedExchange event={item} />;
    case 'turn.references_attached':
      return <References {...item.payload} />;
    case 'turn.attachments_left_out':
      return <LeftOutAttachments {...item.payload} />;
    case 'agent.nudged':
      return (
        <Aside icon={Megaphone} title={text.nudged[item.payload.reason]} text={item.payload.text} />
      );
    case 'history.summarized':
      return item.payload.text === null ? (
        <Notice>{text.historyDropped}</Notice>
      ) : (
        <Aside icon={ScrollText} title={text.historySummarized} text={item.payload.text} />
      );
    default:
      return <PersonEntry event={item} />;
  }
}

function TurnStart({ turn }: { turn: Turn }): ReactNode {
  const { agents } = useText();
  const { start } = turn;
  return (
    start && (
      <>
        <p className={styles.agent}>{agents[start.agent]}</p>
        <SubjectNotices refreshError={start.refreshError} {...subjectOf(turn)} />
      </>
    )
  );
}

export const RowView = memo(function RowView({ row }: { row: Row }): ReactNode {
  switch (row.type) {
    case 'single':
      return <SingleView item={row.item} />;
    case 'start':
      return <TurnStart turn={row.turn} />;
    case 'steps':
      return <Steps steps={row.steps} turn={row.turn} />;
    case 'reply':
      return <Reply turn={row.turn} reply={row.reply} />;
    case 'end':
      return <TurnEnd turn={row.turn} />;
  }
});
