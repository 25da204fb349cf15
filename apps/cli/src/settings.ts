import path from 'node:path';
import { Secrets, StartupError } from '@rumo/api';
import { type Logger, pino } from 'pino';
import { z } from 'zod';

const token = z.string().regex(/^\S{32,}$/, 'must be 32 or more characters, with no spaces');

const variables = z.object({
  RUMO_DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'must be a postgresql:// URL')
    .optional(),
  RUMO_ADMIN_TOKEN: token.optional(),
  RUMO_ENGINE_TOKEN: z.string().regex(/^\S+$/, 'must have no spaces').optional(),
  RUMO_PUBLIC_URL: z
    .url({ protocol: /^https?$/, error: 'must be an http or https URL' })
    .transform((url) => new URL(url))
    .refine(({ pathname }) => pathname === '/', 'must have no path: Rumo is served at the root')
    .optional(),
  RUMO_LOG_LEVEL: z
    .enum(['debug', 'info', 'warn', 'error'], 'must be debug, info, warn or error')
    .default('info'),
});

export interface Settings {
  dataDir: string;
  databaseUrl: string | undefined;
  adminToken: string | undefined;
  engineToken: string;
  publicUrl: URL | undefined;
  log: Logger;
}

/** A variable that is set to nothing counts as unset. */
export function readSettings(flags: { dataDir: string }): Settings {
  const given = Object.keys(variables.shape).map((name) => [
    name,
    process.env[name]?.trim() || undefined,
  ]);
  const { data: env, error } = variables.safeParse(Object.fromEntries(given));
  if (!env)
    throw new StartupError(
      error.issues.map((issue) => `${issue.path.join()} ${issue.message}.`).join('\n'),
    );

  const dataDir = path.resolve(flags.dataDir);
  return {
    dataDir,
    databaseUrl: env.RUMO_DATABASE_URL,
    adminToken: env.RUMO_ADMIN_TOKEN,
    engineToken: env.RUMO_ENGINE_TOKEN ?? new Secrets(dataDir).token('engine'),
    publicUrl: env.RUMO_PUBLIC_URL,
    log: pino({ level: env.RUMO_LOG_LEVEL }, process.stderr),
  };
}
