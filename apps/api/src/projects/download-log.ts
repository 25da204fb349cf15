import { createReadStream, existsSync } from 'node:fs';
import { logPath } from '@rumo/git';
import type { Context } from '../platform/context.ts';
import { notFound } from '../platform/errors.ts';
import type { Download } from '../platform/http/routes.ts';

/** Logs are in the data folder, which every server shares. */
export function downloadLog(ctx: Context, key: { projectId: string; logId: string }): Download {
  const file = logPath(ctx.dataDir, key);
  if (!existsSync(file)) throw notFound('log');
  return {
    name: `${key.logId.slice(0, 8)}.log`,
    type: 'text/plain; charset=utf-8',
    content: createReadStream(file),
  };
}
