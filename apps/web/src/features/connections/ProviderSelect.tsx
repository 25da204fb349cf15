import { Select } from '@rumo/ui';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useText } from '../../locales/use-text.ts';
import { agentPresetsQuery, otherAgent, type Preset, presetOf, serverPresets } from './presets.ts';

export function ProviderSelect({ onChange }: { onChange: (preset: Preset) => void }): ReactNode {
  const text = useText().connections;
  const { data: agents = [] } = useQuery(agentPresetsQuery);
  const choices = [
    ...serverPresets.map((preset) => ({
      preset,
      label: preset.name || text.otherProvider,
      group: text.servers,
    })),
    ...agents.map((agent) => ({
      preset: presetOf(agent),
      label: text.agentChoice(agent.name, agent.installed),
      group: text.agents,
    })),
    { preset: otherAgent, label: text.otherAgent, group: text.agents },
  ].map((choice) => ({ ...choice, value: choice.preset.name || choice.preset.type }));
  const [chosen, setChosen] = useState(serverPresets[0].name);
  return (
    <Select
      label={text.provider}
      options={choices}
      value={chosen}
      onChange={(value) => {
        setChosen(value);
        onChange(choices.find((choice) => choice.value === value)?.preset ?? otherAgent);
      }}
    />
  );
}
