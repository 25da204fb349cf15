import type { Connection, ConnectionType } from '@rumo/contract';
import { queryOptions } from '@tanstack/react-query';
import { join } from 'shlex';
import { api } from '../../lib/api.ts';

export interface Preset {
  /** A product's name, the same in every language. Empty for "any other". */
  name: string;
  type: ConnectionType;
  baseUrl: string;
  /** With its arguments, as in a terminal. */
  command: string;
}

function server(name: string, type: ConnectionType, baseUrl: string): Preset {
  return { name, type, baseUrl, command: '' };
}

export const serverPresets: readonly [Preset, ...Preset[]] = [
  server('Anthropic', 'anthropic', 'https://api.anthropic.com/v1'),
  server('OpenAI', 'openai', 'https://api.openai.com/v1'),
  server('OpenRouter', 'openai-compatible', 'https://openrouter.ai/api/v1'),
  server('Ollama', 'openai-compatible', 'http://127.0.0.1:11434/v1'),
  server('LM Studio', 'openai-compatible', 'http://127.0.0.1:1234/v1'),
  server('llama.cpp', 'openai-compatible', 'http://127.0.0.1:8080/v1'),
  server('', 'openai-compatible', ''),
];

export const otherAgent: Preset = { name: '', type: 'acp', baseUrl: '', command: '' };

export function presetOf({
  name,
  type = 'acp',
  baseUrl,
  command,
  args,
}: Pick<Connection, 'name' | 'command' | 'args'> & Partial<Connection>): Preset {
  return { name, type, baseUrl: baseUrl ?? '', command: command ? join([command, ...args]) : '' };
}

export const agentPresetsQuery = queryOptions({
  queryKey: ['connections', 'presets'],
  queryFn: async () => (await api('listAgentPresets', {})).items,
});
