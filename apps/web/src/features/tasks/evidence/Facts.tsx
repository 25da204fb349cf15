import {
  type Evidence,
  type FlagCode,
  flagCode,
  isAtWork,
  type NewTests,
  type Task,
} from '@rumo/contract';
import { Muted } from '@rumo/ui';
import type { ReactNode } from 'react';
import { CommandRow } from '../../../components/CommandRow.tsx';
import { useText } from '../../../locales/use-text.ts';
import { CheckAgainButton } from '../FailedCheckNotice.tsx';
import styles from './Evidence.module.css';
import { Fact, type Tone } from './Fact.tsx';
import { LinesLink } from './LinesLink.tsx';

const filesShown = 6;
const linesShown = 3;

/** With these a passed check may mean nothing, or harm is done, so they come before it. */
const alarming = new Set<FlagCode>(['secret', 'test_skipped', 'test_removed', 'check_changed']);

export function CheckFact({
  task,
  check,
  mayAct,
}: {
  task: Task;
  check: Evidence['check'];
  mayAct: boolean;
}): ReactNode {
  const { evidence: text, review } = useText();
  if (!check) {
    if (isAtWork(task) && task.stage === 'check')
      return <Fact tone="pending" says={text.check.running} />;
    const wasPassedOn =
      task.status === 'in_review' || task.status === 'merged' || task.stage === 'merge';
    return (
      <Fact
        tone={wasPassedOn ? 'doubtful' : 'neutral'}
        says={wasPassedOn ? review.unchecked : text.check.notYet}
      />
    );
  }
  const hasPassed = check.exitCode === 0;
  return (
    <Fact
      tone={hasPassed ? 'good' : 'bad'}
      says={hasPassed ? text.check.passes : text.check.fails}
      action={
        mayAct && task.status === 'in_review' && <CheckAgainButton task={task} variant="quiet" />
      }
    >
      <CommandRow
        projectId={task.projectId}
        purpose="check"
        label={text.outputWith}
        command={check.command}
        result={check}
      />
    </Fact>
  );
}

function toneOfTests({ outcome, isWholeChange }: NewTests): Tone {
  if (outcome === 'pending') return 'pending';
  if (outcome === 'fail_without_change') return 'good';
  return outcome === 'pass_without_change' && !isWholeChange ? 'doubtful' : 'neutral';
}

export function TestsFact({
  task,
  evidence: { newTests },
}: {
  task: Task;
  evidence: Evidence;
}): ReactNode {
  const { evidence: text } = useText();
  const { outcome, reason, files, withoutChange, isWholeChange } = newTests;
  const isOnlyTests = isWholeChange && outcome === 'pass_without_change';
  const { says, means } = text.tests[isOnlyTests ? 'only_tests' : outcome];
  const meaning = reason ? text.unknownBecause[reason] : means;
  return (
    <Fact tone={toneOfTests(newTests)} says={says}>
      {meaning && <Muted>{meaning}</Muted>}
      {files.length > 0 && (
        <p className={styles.links}>
          {files.slice(0, filesShown).map((path) => (
            <LinesLink key={path} lines={{ path }} />
          ))}
          {files.length > filesShown && <Muted>{text.andMore(files.length - filesShown)}</Muted>}
        </p>
      )}
      {withoutChange && !isOnlyTests && (
        <CommandRow
          projectId={task.projectId}
          purpose="base_check"
          label={reason === 'base_fails' ? undefined : text.outputWithout}
          command={withoutChange.command}
          result={withoutChange}
        />
      )}
    </Fact>
  );
}

/** The flags that are alarming, or the others. With none at all, the others say so. */
export function FlagFacts({
  evidence: { flags },
  isAlarming,
}: {
  evidence: Evidence;
  isAlarming: boolean;
}): ReactNode {
  const text = useText().evidence;
  if (flags.length === 0 && !isAlarming) return <Fact tone="good" says={text.noFlags} />;
  return flagCode.options
    .filter((code) => alarming.has(code) === isAlarming)
    .map((code) => ({ code, raised: flags.filter((flag) => flag.code === code) }))
    .filter(({ raised }) => raised.length > 0)
    .map(({ code, raised }) => (
      <Fact key={code} tone={isAlarming ? 'bad' : 'doubtful'} says={text.flags[code]}>
        {raised.slice(0, filesShown).map(({ path, lines }) => (
          <div key={path} className={styles.flagged}>
            <LinesLink lines={{ path, ...lines[0] }} />
            {lines.slice(0, linesShown).map(({ line, side, text: words }) => (
              <code key={`${side} ${line}`}>
                {side === 'new' ? '+' : '−'} {words}
              </code>
            ))}
            {lines.length > linesShown && <Muted>{text.andMore(lines.length - linesShown)}</Muted>}
          </div>
        ))}
        {raised.length > filesShown && <Muted>{text.andMore(raised.length - filesShown)}</Muted>}
      </Fact>
    ));
}
