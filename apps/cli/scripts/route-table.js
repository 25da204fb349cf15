import { fileURLToPath } from 'node:url';
import * as esbuild from 'esbuild';
import { z } from 'zod';

/** Parsing drops every other field, and with them the schemas. */
const contract = z.object({
  endpoints: z.record(z.string(), z.object({ method: z.string(), path: z.string() })),
});

/** Each endpoint's method and path. The contract is compiled first, since Node 20 cannot import TypeScript. */
export async function routeTable() {
  const { outputFiles } = await esbuild.build({
    entryPoints: [fileURLToPath(import.meta.resolve('@rumo/contract'))],
    bundle: true,
    format: 'esm',
    write: false,
  });
  const source = Buffer.from(outputFiles[0]?.contents ?? []).toString('base64');
  return contract.parse(await import(`data:text/javascript;base64,${source}`)).endpoints;
}
