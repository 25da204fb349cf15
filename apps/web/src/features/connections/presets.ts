import type { Connection, ConnectionType } from '@rumo/contract';

export interface Preset {
  /** A product's name, the same in every language. Empty for "any other server". */
  name: string;
  type: ConnectionType;
  baseUrl: string;
}

const otherServer: Preset = { name: '', type: 'openai-compatible', baseUrl: '' };

export const presets: readonly [Preset, ...Preset[]] = [
  { name: 'Anthropic', type: 'anthropic', baseUrl: 'https://api.anthropic.com/v1' },
  { name: 'OpenAI', type: 'openai', baseUrl: 'https://api.openai.com/v1' },
  { name: 'OpenRouter', type: 'openai-compatible', baseUrl: 'https://openrouter.ai/api/v1' },
  { name: 'Ollama', type: 'openai-compatible', baseUrl: 'http://127.0.0.1:11434/v1' },
  { name: 'LM Studio', type: 'openai-compatible', baseUrl: 'http://127.0.0.1:1234/v1' },
  { name: 'llama.cpp', type: 'openai-compatible', baseUrl: 'http://127.0.0.1:8080/v1' },
  otherServer,
];

export function presetNamed(name: string): Preset {
  return presets.find((preset) => preset.name === name) ?? otherServer;
}

export function presetOf({ name, type, baseUrl }: Connection): Preset {
  return { name, type, baseUrl };
}
