import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { inApi } from './paths.ts';

const sources = readdirSync(inApi('src'), { recursive: true, encoding: 'utf8' })
  .filter((name) => name.endsWith('.ts') && !/\.test\.ts$|generated/.test(name))
  .map((name) => ({ name, text: readFileSync(inApi(`src/${name}`), 'utf8') }));

const filesMatching = (pattern) =>
  sources.filter(({ text }) => pattern.test(text)).map(({ name }) => name);

test('nothing but the funnel inserts an event or takes a seq', () => {
  const writes =
    /INSERT INTO "?session_events|sessionEvent\.(create|upsert)|events: {\s*create|last_seq =|lastSeq: {/i;
  expect(filesMatching(writes)).toEqual(['events/append-session-event.ts']);
});

test('nothing but createSession inserts a session', () => {
  const writes = /INSERT INTO "?sessions|\.session\.(create|upsert)|sessions: {\s*create/i;
  expect(filesMatching(writes)).toEqual(['sessions/create-session.ts']);
});

test('nothing but a restore inserts into a table that it does not name', () => {
  expect(filesMatching(/INSERT INTO \$\{(?!restoreMark)/i)).toEqual(['backup/load-tables.ts']);
});

test('the type checker refuses a session that is opened without a kind', () => {
  const { stdout } = spawnSync(
    inApi('../../node_modules/.bin/tsc'),
    ['-p', inApi('test/without-kind')],
    { encoding: 'utf8' },
  );
  expect(stdout).toMatch(/open\.ts.*Property 'kind' is missing/s);
});

test('a feature imports only those listed before it', () => {
  const order =
    'platform events accounts connections mcp runs attachments tasks sessions search projects evidence forges workstreams refs previews engines execution conversations internal backup operations live server'.split(
      ' ',
    );
  const backwards = sources
    .filter(({ name }) => name.includes('/'))
    .flatMap(({ name, text }) =>
      [...text.matchAll(/from '(?:\.\.\/)+(\w+)\//g)]
        .filter(([, feature]) => order.indexOf(feature) > order.indexOf(name.split('/')[0]))
        .map(([, feature]) => `${name} imports ${feature}`),
    );
  expect(backwards).toEqual([]);
});
