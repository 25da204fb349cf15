import { type Engine, limits } from '@rumo/contract';
import { Badge, List, ListRow, Muted, Notice, Section, Stack } from '@rumo/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { ActionButton } from '../../components/ActionButton.tsx';
import { Copyable } from '../../components/Copyable.tsx';
import { Loaded } from '../../components/Loaded.tsx';
import { TimeAgo } from '../../components/TimeAgo.tsx';
import { useText } from '../../locales/use-text.ts';
import { CommandLimits } from './CommandLimits.tsx';

/** An engine that goes silent causes no live message, so the page asks. */
const refreshMs = 2000;
const tones = {
  working: 'accent',
  draining: 'neutral',
  drained: 'neutral',
  lost: 'danger',
} as const;

function EngineRow({ engine }: { engine: Engine }): ReactNode {
  const text = useText().engines;
  const { id, name, status, load, sandboxProblem } = engine;
  const isIdle = Object.values(load).every((runs) => runs === 0);
  const isDraining = status === 'draining';
  const shown = isDraining && isIdle ? 'drained' : status;
  const title = (
    <>
      {name} <Badge tone={tones[shown]}>{text.statuses[shown]}</Badge>
    </>
  );
  if (status === 'lost')
    return (
      <ListRow title={title}>
        <Muted>
          {text.lastHeard} <TimeAgo at={engine.lastSeenAt} />
        </Muted>
      </ListRow>
    );

  const action = isDraining ? text.resume : text.drain;
  const button = (
    <ActionButton
      aria-label={`${action}: ${name}`}
      action={() =>
        api('drainEngine', { params: { engineId: id }, body: { isDraining: !isDraining } })
      }
    >
      {action}
    </ActionButton>
  );
  const facts = [
    engine.sharesFolder ? text.sharedFolder : text.ownFolder,
    sandboxProblem === null && text.sandboxWorks,
    text.limitMeans[engine.limitMeans],
  ];
  return (
    <ListRow title={title} aside={button}>
      <div>{isIdle ? text.idle : text.load(load, limits.runsOfAGroup)}</div>
      <Muted>{facts.filter(Boolean).join(' · ')}</Muted>
      {sandboxProblem !== null && <Notice tone="danger">{text.noSandbox(sandboxProblem)}</Notice>}
    </ListRow>
  );
}

export function Engines(): ReactNode {
  const text = useText().engines;
  const engines = useQuery({
    queryKey: ['tasks', 'engines'],
    queryFn: async () => (await api('listEngines', {})).items,
    refetchInterval: refreshMs,
  });

  return (
    <Stack gap="wide">
      <Section title={text.title} description={text.description}>
        <Loaded query={engines}>
          {(all) => (
            <>
              {all.every(({ status }) => status !== 'working') && (
                <Notice tone="danger">{text.noneWorking}</Notice>
              )}
              {all.length > 0 && (
                <List>
                  {all.map((engine) => (
                    <EngineRow key={engine.id} engine={engine} />
                  ))}
                </List>
              )}
            </>
          )}
        </Loaded>
      </Section>
      <CommandLimits />
      <Section title={text.add} description={text.howToAdd}>
        <Copyable value={`rumo engine --api-url ${location.origin}`} />
      </Section>
    </Stack>
  );
}
