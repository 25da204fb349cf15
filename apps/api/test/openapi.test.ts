import { expect, test } from 'vitest';
import { buildOpenApi } from '../src/platform/http/openapi.ts';
import { inApi } from './paths.ts';

test('docs/openapi.json is current (if not, run: npx vitest run openapi --update)', () =>
  expect(`${JSON.stringify(buildOpenApi(), null, 2)}\n`).toMatchFileSnapshot(
    inApi('../../docs/openapi.json'),
  ));

test('it has no allOf, which is how a named schema that may be null comes out wrong', () => {
  expect(JSON.stringify(buildOpenApi())).not.toContain('"allOf"');
});
