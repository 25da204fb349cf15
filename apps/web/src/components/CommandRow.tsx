import type { CommandResult, EventPayload } from '@rumo/contract';
import { Disclosure, Spinner } from '@rumo/ui';
import { Ban, CircleAlert, CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { addressOf } from '../api/client.ts';
import { useText } from '../locales/use-text.ts';
import styles from './CommandRow.module.css';
import { Output } from './Output.tsx';

interface CommandRowProps {
  projectId: string;
  purpose: EventPayload<'command.started'>['purpose'];
  /** In place of how it ended, where that is said beside it. */
  label?: string;
  command: string;
  /** `null` when it will never have one. */
  result: CommandResult | null | undefined;
}

/** A run of the project's setup or check command. */
export function CommandRow({
  projectId,
  purpose,
  label,
  command,
  result,
}: CommandRowProps): ReactNode {
  const { commands: text, checks } = useText();
  const state = result
    ? result.exitCode === 0
      ? 'passed'
      : 'failed'
    : result === null
      ? 'cutShort'
      : 'running';
  const icons = {
    passed: <CircleCheck />,
    failed: <CircleAlert />,
    cutShort: <Ban />,
    running: <Spinner />,
  };
  const title = (
    <>
      {label ?? (
        <span className={styles.state} data-state={state}>
          {icons[state]}
          {text.states[purpose][state]}
        </span>
      )}
      <code className={styles.command}>{command}</code>
    </>
  );
  return (
    <Disclosure title={title}>
      <Output text={result?.output || text.noOutput} />
      {result?.logId && result.output && (
        <a
          download
          className={styles.log}
          href={addressOf('getLog', { projectId, logId: result.logId })}
        >
          {checks.downloadLog}
        </a>
      )}
    </Disclosure>
  );
}
