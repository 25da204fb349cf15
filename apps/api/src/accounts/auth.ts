import { prismaAdapter } from 'better-auth/adapters/prisma';
import { betterAuth } from 'better-auth/minimal';
import type { PrismaClient } from '../platform/database/client.ts';
import type { Secrets } from '../platform/secrets.ts';

const signInSeconds = 30 * 24 * 60 * 60;

/** better-auth checks passwords and keeps cookies. None of its routes is mounted: Rumo's call it. */
export function createAuth(prisma: PrismaClient, secrets: Secrets, publicUrl: URL | undefined) {
  return betterAuth({
    database: prismaAdapter(prisma, { provider: 'postgresql' }),
    secret: secrets.token('cookies'),
    baseURL: publicUrl?.origin ?? 'http://localhost',
    emailAndPassword: { enabled: true, disableSignUp: true },
    session: { modelName: 'authSession', expiresIn: signInSeconds, disableSessionRefresh: true },
    account: { modelName: 'authAccount' },
    verification: { modelName: 'authVerification' },
    advanced: {
      cookiePrefix: 'rumo',
      useSecureCookies: publicUrl?.protocol === 'https:',
      database: { generateId: false },
    },
    telemetry: { enabled: false },
    logger: { disabled: true },
  });
}

export type Auth = ReturnType<typeof createAuth>;
