import type { Connection, ConnectionType } from '@rumo/contract';
import { queryOptions } from '@tanstack/react-query';
import { join } from 'shlex';
import { api } from '../../api/client.ts';

export interface Preset {
  /** A product's name, the same in every language. Empty for "any other". */
  name: string;
  type: ConnectionType;
  baseUrl: string;
  /** With its arguments, as in a terminal. */
  command: string;
  temperature?: number | null;
}

function server(name: string, type: ConnectionType, baseUrl: string): Preset {
  return { name, type, baseUrl, command: '' };
}

/** Unless told otherwise, these servers sample so freely that a small model rambles. */
function localServer(name: string, port: number): Preset {
  return { ...server(name, 'openai-compatible', `http://127.0.0.1:${port}/v1`), temperature: 0.3 };
}

export const serverPresets: readonly [Preset, ...Preset[]] = [
  server('Anthropic', 'anthropic', 'https://api.anthropic.com/v1'),
  server('OpenAI', 'openai', 'https://api.openai.com/v1'),
  server('Gemini', 'openai-compatible', 'https://generativelanguage.googleapis.com/v1beta/openai'),
  server('DeepSeek', 'openai-compatible', 'https://api.deepseek.com/v1'),
  server('OpenRouter', 'openai-compatible', 'https://openrouter.ai/api/v1'),
  localServer('Ollama', 11434),
  localServer('LM Studio', 1234),
  localServer('llama.cpp', 8080),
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
