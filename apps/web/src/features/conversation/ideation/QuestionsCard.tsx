import type { Question, Session, SessionEvent } from '@rumo/contract';
import { writeAnswers } from '@rumo/transcript';
import { Button, Choices, Cluster, Muted, TextField } from '@rumo/ui';
import { useIsMutating, useMutation } from '@tanstack/react-query';
import { type ReactNode, use } from 'react';
import { api } from '../../../api/client.ts';
import { paramsOf } from '../../../api/queries.ts';
import { useIdempotencyKey } from '../../../api/use-idempotency-key.ts';
import { ApiForm } from '../../../components/ApiForm.tsx';
import { useText } from '../../../locales/use-text.ts';
import { useSavedValue } from '../../../signed-in/use-saved-text.ts';
import styles from './Ideation.module.css';
import { KeptText } from './KeptText.tsx';
import { OffersContext } from './open-offers.ts';

interface Answer {
  chosen: string[];
  typed: string;
}

const noAnswer: Answer = { chosen: [], typed: '' };

function wordsOf({ chosen, typed }: Answer): string {
  return [chosen.join('; '), typed.trim()].filter(Boolean).join('\n');
}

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
  event: { taskId, payload },
  given,
  onChange,
}: {
  session: Session;
  event: SessionEvent<'questions.asked'>;
  given: Answer[];
  onChange: (given: Answer[] | null) => void;
}): ReactNode {
  const { questions } = payload;
  const text = useText().questions;
  const once = useIdempotencyKey();
  const send = useMutation({
    mutationKey: ['answerQuestions'],
    mutationFn() {
      const answers = given.map(wordsOf);
      return once(answers, (idempotencyKey) =>
        api('answerQuestions', {
          params: paramsOf(session),
          body: { answers, taskId },
          idempotencyKey,
        }),
      );
    },
    onSuccess: () => onChange(null),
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
          onChange={(answer) => onChange(given.with(index, answer))}
        />
      ))}
    </ApiForm>
  );
}

export function QuestionsCard({ event }: { event: SessionEvent<'questions.asked'> }): ReactNode {
  const text = useText().questions;
  const offers = use(OffersContext);
  const { questions } = event.payload;
  const [saved, setSaved] = useSavedValue<Answer[]>(`answers ${event.sessionId} ${event.seq}`);
  const given = questions.map((_question, index) => saved?.[index] ?? noAnswer);
  // A person's own answers can close the card before their request returns.
  const isSending = useIsMutating({ mutationKey: ['answerQuestions'] }) > 0;
  const kept = questions
    .map(({ question }, index) => ({ question, answer: wordsOf(given[index] ?? noAnswer) }))
    .filter(({ answer }) => answer !== '');
  return (
    <fieldset aria-label={text.title} className={styles.card}>
      {offers?.questionsSeq === event.seq ? (
        <QuestionsForm session={offers.session} event={event} given={given} onChange={setSaved} />
      ) : (
        <>
          <ol className={styles.asked}>
            {questions.map(({ question }, index) => (
              <li key={index} dir="auto">
                {question}
              </li>
            ))}
          </ol>
          {!isSending && <KeptText typed={writeAnswers(kept)} onDiscard={() => setSaved(null)} />}
        </>
      )}
    </fieldset>
  );
}
