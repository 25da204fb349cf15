import { cpSync, rmSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import * as esbuild from 'esbuild';
import { thirdPartyLicences } from './licences.js';
import { routeTable } from './route-table.js';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

/** @type {esbuild.BuildOptions} */
const options = {
  absWorkingDir: process.cwd(),
  entryPoints: {
    rumo: 'src/main.ts',
    'database-worker': '../api/src/platform/database/embedded/worker.ts',
    'text-worker': '../engine/src/attachments/text-worker.js',
  },
  outdir: 'dist',
  bundle: true,
  splitting: true,
  // Half the source to read and hold. Names stay, and so do short lines, so that a stack trace can be read.
  minifyWhitespace: true,
  minifySyntax: true,
  lineLimit: 200,
  // Bundling renames a class whose name is taken, and some libraries tell their errors apart by name.
  keepNames: true,
  format: 'esm',
  platform: 'node',
  target: 'node20.19',
  // These load files that lie beside them. They are the root package's only dependencies.
  external: ['pg', '@electric-sql/pglite', 'sharp'],
  define: { ROUTES: JSON.stringify(await routeTable()) },
  banner: {
    js: "import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);",
  },
  logLevel: 'warning',
};

/** Each of these runs by itself, the supervisor inside a sandbox, so they can share no chunk. */
function copyPrograms() {
  cpSync('../../packages/git/src/launcher.js', 'dist/launcher.js');
  cpSync('../../packages/sandbox/src/supervisor.js', 'dist/supervisor.js');
}

if (process.argv.includes('--watch')) {
  copyPrograms();
  await (await esbuild.context(options)).watch();
} else {
  rmSync('dist', { recursive: true, force: true });
  await esbuild.build(options);
  copyPrograms();
  cpSync('../../prisma/migrations', 'dist/migrations', { recursive: true });
  cpSync('../api/example', 'dist/example', { recursive: true });
  cpSync('../web/dist', 'dist/web', { recursive: true });
  writeFileSync('dist/third-party-licences.txt', thirdPartyLicences());
}
