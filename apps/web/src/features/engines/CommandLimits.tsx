import { commandLimitRanges, type CommandLimits as Limits } from '@rumo/contract';
import { Columns, Section } from '@rumo/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { useChange } from '../../api/use-change.ts';
import { EditsForm } from '../../components/EditsForm.tsx';
import { Loaded } from '../../components/Loaded.tsx';
import { NumberField } from '../../components/NumberField.tsx';
import { useEdits } from '../../components/use-edits.ts';
import { useText } from '../../locales/use-text.ts';

const names = ['memoryMib', 'processes', 'diskMib'] as const;

function LimitsForm({ saved }: { saved: Limits }): ReactNode {
  const { engines, format } = useText();
  const text = engines.limits;
  const edits = useEdits<Record<keyof Limits, number | null>>(saved);
  const save = useChange('people', (changes: typeof edits.changes) => {
    // The server refuses a zero, so a blank field is marked like any other that is out of range.
    const body = Object.fromEntries(Object.entries(changes).map(([name, to]) => [name, to ?? 0]));
    return api('updateCommandLimits', { body });
  });

  function fieldFor(name: keyof Limits): ReactNode {
    const [least, most] = commandLimitRanges[name];
    const value = edits.values[name] ?? 0;
    const isAllowed = Number.isInteger(value) && value >= least && value <= most;
    return (
      <NumberField
        key={name}
        {...edits.bind(name)}
        {...text[name]}
        errorMessage={isAllowed ? undefined : text.range(format.number(least), format.number(most))}
      />
    );
  }

  return (
    <EditsForm edits={edits} status={save} save={save.mutate}>
      <Columns>{names.map(fieldFor)}</Columns>
    </EditsForm>
  );
}

export function CommandLimits(): ReactNode {
  const text = useText().engines.limits;
  const limits = useQuery({
    queryKey: ['people', 'command-limits'],
    queryFn: () => api('getCommandLimits', {}),
  });
  return (
    <Section title={text.title} description={text.description}>
      <Loaded query={limits}>{(saved) => <LimitsForm saved={saved} />}</Loaded>
    </Section>
  );
}
