import { expect, test } from 'vitest';
import { nameTools, portableSchema } from './index.ts';

test('every tool gets a name of its own that all providers accept', () => {
  const offers = [
    ['1', 'Issues', 'search'],
    ['2', 'issues', 'get-one'],
    ['2', 'issues', 'get.one'],
    ['3', '工单', '查询'],
    ['3', '工单', '删除'],
    ['4', '9 Ações', 'x'.repeat(200)],
  ].map(([id, name, tool]) => ({ server: { id, name }, tool: { name: tool } }));
  const names = nameTools(offers).map(([name]) => name);
  expect(names[0]).toBe('issues__search');
  expect(new Set(names).size).toBe(offers.length);
  for (const name of names) expect(`mcp__rumo__${name}`).toMatch(/^mcp__rumo__[a-z]\w{0,52}$/);
});

test('a schema becomes a plain object, with nothing in it that a strict provider refuses', () => {
  expect(
    portableSchema({
      $schema: 'http://json-schema.org/draft-04/schema#',
      type: 'object',
      oneOf: [{ properties: { id: { type: 'number', exclusiveMinimum: true } }, required: ['id'] }],
      properties: {
        required: { type: 'array', required: true },
        pair: { type: 'array', items: [{ type: 'string' }] },
        'page[size]': { type: 'number' },
      },
      required: ['pair', 'page[size]'],
    }),
  ).toEqual({
    type: 'object',
    properties: {
      id: { type: 'number' },
      required: { type: 'array', items: {} },
      pair: { type: 'array', items: { anyOf: [{ type: 'string' }] } },
    },
    required: ['pair'],
    description: 'It also takes these arguments: {"page[size]":{"type":"number"}}',
  });
});
