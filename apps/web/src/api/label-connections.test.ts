import { expect, test } from 'vitest';
import { labelConnections } from './label-connections.ts';

test('connections of one name are told apart by their models, and then by their order', () => {
  const all = [
    ['Claude', 'haiku'],
    ['Ollama', 'small'],
    ['Ollama', 'large'],
    ['Ollama', 'large'],
  ];
  const labelled = labelConnections(all.map(([name, model]) => ({ name, model })));
  expect(labelled.map(({ label }) => label)).toEqual([
    'Claude',
    'Ollama · small',
    'Ollama · large · 1',
    'Ollama · large · 2',
  ]);
});
