import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { scratchFolder } from './folders.ts';

const main = fileURLToPath(new URL('../test-agent/main.js', import.meta.url));

/** A scripted ACP agent, which reads its script each time it starts. */
export function testAgent() {
  const file = path.join(scratchFolder('agent'), 'script.json');
  return {
    connection: {
      name: 'Test agent',
      type: 'acp',
      command: process.execPath,
      args: [main, file],
      model: null,
      apiKey: undefined,
    },
    /** `steps` answer its first prompt, and `followUp` a second one in the same turn. */
    script: (steps, { followUp = [], ...more } = {}) =>
      writeFileSync(file, JSON.stringify({ prompts: [steps, followUp], ...more })),
  };
}
