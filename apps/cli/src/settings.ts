import { homedir } from 'node:os';
import path from 'node:path';
import { Secrets, StartupError } from '@rumo/api';
import type { SandboxSettings } from '@rumo/sandbox';
import type { Logger } from 'pino';
import { z } from 'zod';
import { createLog } from './create-log.ts';

export const minTokenCharacters = 32;
const token = z
  .string()
  .refine(
    (text) => text.length >= minTokenCharacters && !/\s/.test(text),
    `must be ${minTokenCharacters} or more characters, with no spaces`,
  );

function listOf(separator: RegExp, item: z.ZodType<string, string>): z.ZodType<string[]> {
  const split = (text = ''): string[] =>
    text
      .split(separator)
      .map((each) => each.trim())
      .filter(Boolean);
  return z.string().optional().transform(split).pipe(z.array(item));
}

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
  RUMO_PREVIEW_URL: z
    .string()
    .transform((url) => url.replace('://*.', '://'))
    .pipe(z.url({ protocol: /^https?$/, error: 'must be a URL such as https://*.example.net' }))
    .transform((url) => new URL(url))
    .refine(({ pathname }) => pathname === '/', 'must have no path')
    .refine(
      ({ hostname }) => /^([a-z\d-]+\.)*[a-z][a-z\d-]*$/.test(hostname),
      'must have a domain, since each preview gets a name below it',
    )
    .optional(),
  RUMO_RATE_LIMIT: z
    .string()
    .regex(
      /^\d{1,9}$/,
      'must be a whole number of requests a minute, in digits alone, or 0 for no limit',
    )
    .transform(Number)
    .optional(),
  RUMO_SANDBOX_PATHS: listOf(
    /:/,
    z
      .string()
      .transform((each) => each.replace(/^~(?=\/)/, () => homedir()))
      .refine((each) => path.isAbsolute(each), 'must be an absolute path'),
  ),
  RUMO_SANDBOX_ENV: listOf(/[\s,:]/, z.string()),
  RUMO_LOG_LEVEL: z
    .enum(['debug', 'info', 'warn', 'error'], 'must be debug, info, warn or error')
    .optional(),
});

export interface Settings {
  dataDir: string;
  databaseUrl: string | undefined;
  adminToken: string | undefined;
  engineToken: string;
  publicUrl: URL | undefined;
  previewUrl: URL | undefined;
  requestLimit: number | undefined;
  sandbox: SandboxSettings;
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
      error.issues.map((issue) => `${String(issue.path[0])} ${issue.message}.`).join('\n'),
    );

  const dataDir = path.resolve(flags.dataDir);
  return {
    dataDir,
    databaseUrl: env.RUMO_DATABASE_URL,
    adminToken: env.RUMO_ADMIN_TOKEN,
    // On demand, because it creates the folder and its key, and a command that refuses must not.
    get engineToken() {
      return env.RUMO_ENGINE_TOKEN ?? new Secrets(dataDir).token('engine');
    },
    publicUrl: env.RUMO_PUBLIC_URL,
    previewUrl: env.RUMO_PREVIEW_URL,
    requestLimit: env.RUMO_RATE_LIMIT,
    sandbox: {
      searchPath: process.env.PATH ?? '',
      paths: env.RUMO_SANDBOX_PATHS.map((each) => path.resolve(each)),
      variables: Object.fromEntries(
        env.RUMO_SANDBOX_ENV.map((name) => [name, process.env[name] ?? '']),
      ),
    },
    log: createLog(env.RUMO_LOG_LEVEL),
  };
}
