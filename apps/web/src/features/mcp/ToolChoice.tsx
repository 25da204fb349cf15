import type { McpTool } from '@rumo/contract';
import { Checkbox, Disclosure } from '@rumo/ui';
import type { ReactNode } from 'react';
import { Output } from '../../components/Output.tsx';
import { useText } from '../../locales/use-text.ts';
import styles from './Mcp.module.css';

interface ToolChoiceProps {
  tool: McpTool;
  isChosen: boolean;
  isMarked: boolean;
  /** Absent while there is no project to choose it for. */
  onChoose?: (isChosen: boolean) => void;
  onMark: (isMarked: boolean) => void;
}

export function ToolChoice({
  tool,
  isChosen,
  isMarked,
  onChoose,
  onMark,
}: ToolChoiceProps): ReactNode {
  const text = useText().mcp;
  const { name, description, inputSchema, readOnlyHint } = tool;
  const summary = <span className={styles.summary}>{description || text.details}</span>;
  return (
    <fieldset aria-label={name} className={styles.tool}>
      <div className={styles.checks}>
        <Checkbox
          label={name}
          disabled={!onChoose}
          checked={isChosen}
          onChange={({ target }) => onChoose?.(target.checked)}
        />
        {(isChosen || isMarked) && (
          <Checkbox
            label={text.onlyReads}
            checked={isMarked}
            onChange={({ target }) => onMark(target.checked)}
          />
        )}
      </div>
      <Disclosure title={summary}>
        <Output text={`${description}\n\n${JSON.stringify(inputSchema, null, 2)}`.trim()} />
      </Disclosure>
      {isChosen && !isMarked && readOnlyHint && <p className={styles.hint}>{text.serverHint}</p>}
    </fieldset>
  );
}
