import { readdirSync, readFileSync } from 'node:fs';
import { PGlite } from '@electric-sql/pglite';
import { bindMigrationAwareSqlAdapterFactory } from '@prisma/driver-adapter-utils';
import * as bindings from '@prisma/schema-engine-wasm/schema_engine_bg';
import { preparedDataFolder } from '@rumo/testing';
import { PrismaPGlite } from 'pglite-prisma-adapter';
import { blankDatabase } from './paths.ts';

const prismaDir = new URL('../../../prisma/', import.meta.url);
export const schema = readFileSync(new URL('schema.prisma', prismaDir), 'utf8');

// Node 20 cannot import a .wasm file, so Prisma's schema engine is instantiated by hand.
const wasm = readFileSync(
  new URL('../node_modules/@prisma/schema-engine-wasm/schema_engine_bg.wasm', import.meta.url),
);
const { instance } = await WebAssembly.instantiate(wasm, { './schema_engine_bg.js': bindings });
bindings.__wbg_set_wasm(instance.exports);
instance.exports.__wbindgen_start();

/** The SQL that would take a throwaway database, after every migration, to `wanted`. */
export async function missingMigration(wanted) {
  const database = new PGlite(`${preparedDataFolder(blankDatabase())}/database`);
  for (const name of readdirSync(new URL('migrations', prismaDir)).filter((each) =>
    /^\d/.test(each),
  )) {
    await database.exec(
      readFileSync(new URL(`migrations/${name}/migration.sql`, prismaDir), 'utf8'),
    );
  }

  const files = [{ path: 'schema.prisma', content: wanted }];
  const engine = await bindings.SchemaEngine.new(
    { datamodels: [['schema.prisma', wanted]] },
    () => {},
    bindMigrationAwareSqlAdapterFactory(new PrismaPGlite(database)),
  );
  const { stdout } = await engine.diff({
    from: { tag: 'schemaDatasource', files, configDir: '.' },
    to: { tag: 'schemaDatamodel', files },
    script: true,
    exitCode: null,
    filters: { externalTables: [], externalEnums: [] },
  });
  await database.close();
  return stdout.replace('-- This is an empty migration.', '').trim();
}
