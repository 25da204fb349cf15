import type { Question, Session, SessionEvent } from '@rumo/contract';
import { Button, Choices, Cluster, Muted, TextField } from '@rumo/ui';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, use } from 'react';
import { api } from '../../../api/client.ts';
import { paramsOf } from '../../../api/queries.ts';
import { useIdempotencyKey } from '../../../api/use-idempotency-key.ts';
import { ApiForm } from '../../../components/ApiForm.tsx';
import { useText } from '../../../locales/use-text.ts';
import { useSavedValue } from '../../../signed-in/use-saved-text.ts';
import styles from './Ideation.module.css';
import { OffersContext } from './open-offers.ts';

interface Answer {
  chosen: string[];
  typed: string;
}

const noAnswer: Answer = { chosen: [], typed: '' };

function QuestionField({
  question: { question, choices, multiple },
  answer,
  onChange,
}: {
  question: Question;
  answer: Answer;
  onChange: (answer: Answer) => void;
}): ReactNode {
  const text = useText().questions;
  const setTyped = (typed: string): void => onChange({ ...answer, typed });
  if (choices.length === 0)
    return <TextField rows={2} label={question} value={answer.typed} onChange={setTyped} />;
  return (
    <Choices
      label={question}
      multiple={multiple}
      options={[...new Set(choices)].map((value) => ({ value, label: value }))}
      value={answer.chosen}
      onChange={(chosen) => onChange({ ...answer, chosen })}
    >
      <TextField
        rows={1}
        isLabelHidden
        label={text.ownWords}
        placeholder={text.ownWords}
        value={answer.typed}
        onChange={setTyped}
      />
    </Choices>
  );
}

function QuestionsForm({
  session,
  event: { seq, taskId, payload },
}: {
  session: Session;
  event: SessionEvent<'questions.asked'>;
}): ReactNode {
  const { questions } = payload;
  const text = useText().questions;
  const once = useIdempotencyKey();
  const [saved, setSaved] = useSavedValue<Answer[]>(`answers ${session.id} ${seq}`);
  const given = questions.map((_question, index) => saved?.[index] ?? noAnswer);
  const send = useMutation({
    mutationFn() {
      const answers = given.map(({ chosen, typed }) =>
        [chosen.join('; '), typed.trim()].filter(Boolean).join('\n'),
      );
      return once(answers, (idempotencyKey) =>
        api('answerQuestions', {
          params: paramsOf(session),
          body: { answers, taskId },
          idempotencyKey,
        }),
      );
    },
  });
  const footer = (
    <Cluster align="apart">
      <Muted>{text.hint}</Muted>
      <Button type="submit" variant="primary" isPending={send.isPending}>
        {text.submit}
      </Button>
    </Cluster>
  );
  return (
    <ApiForm status={send} onSubmit={() => send.mutate()} footer={footer}>
      {questions.map((question, index) => (
        <QuestionField
          key={index}
          question={question}
          answer={given[index] ?? noAnswer}
          onChange={(answer) => setSaved(given.with(index, answer))}
        />
      ))}
    </ApiForm>
  );
}

export function QuestionsCard({ event }: { event: SessionEvent<'questions.asked'> }): ReactNode {
  const text = useText().questions;
  const offers = use(OffersContext);
  return (
    <fieldset aria-label={text.title} className={styles.card}>
      {offers?.questionsSeq === event.seq ? (
        <QuestionsForm session={offers.session} event={event} />
      ) : (
        <ol className={styles.asked}>
          {event.payload.questions.map(({ question }, index) => (
            <li key={index} dir="auto">
              {question}
            </li>
          ))}
        </ol>
      )}
    </fieldset>
  );
}
