import { expect, test } from 'vitest';
import { presetOf } from './presets.ts';

test.each([
  ['gemini --acp', 'Gemini CLI'],
  ['/opt/bin/opencode acp', 'opencode'],
  ['npx -y @agentclientprotocol/codex-acp@2', 'Codex'],
  ['env A=b qwen --acp', 'Qwen Code'],
  ['node /x/node_modules/@google/gemini-cli/bundle/gemini.js', 'Gemini CLI'],
  ['my-agent --provider gemini', undefined],
  ['node /x/agent.js --model ollama/qwen', undefined],
])('%s is %s', (line, name) => {
  const [command, ...args] = line.split(' ');
  expect(presetOf({ command, args })?.name).toBe(name);
});
