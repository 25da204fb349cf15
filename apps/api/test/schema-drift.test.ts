import { expect, test } from 'vitest';
import { missingMigration, schema } from './schema-drift.ts';

test('the migrations build exactly what schema.prisma describes', async () => {
  expect(await missingMigration(schema), 'Put this SQL in a new migration').toBe('');
});

test('the check notices a field that has no migration', async () => {
  const changed = schema.replace('model Session {', 'model Session {\n  mood String?');
  expect(await missingMigration(changed)).toMatch(/ADD COLUMN\s+"mood"/);
});
