import { AsyncLocalStorage } from 'node:async_hooks';
import { betterAuth } from 'better-auth/minimal';
import { genericOAuth } from 'better-auth/plugins/generic-oauth';
import { z } from 'zod';
import type { Context } from '../../platform/context.ts';
import type { OidcProviderRow } from '../../platform/database/client.ts';
import type { Auth } from '../auth.ts';
import { discover, discoveryUrlOf, fetchFromIssuer } from './discover.ts';
import { type Arrival, findRefusal } from './find-refusal.ts';
import { providerIdOf } from './provider.ts';
import { readClaims } from './read-claims.ts';

// better-auth takes no `fetch` of ours, and Node's follows no proxy. So it is replaced, for better-auth's calls alone.
const inSignIn = new AsyncLocalStorage<true>();
const directFetch = globalThis.fetch;
globalThis.fetch = (url, init) => (inSignIn.getStore() ? fetchFromIssuer : directFetch)(url, init);

const providerError = z.object({ error: z.string(), error_description: z.string().optional() });

export interface Visit {
  provider: OidcProviderRow;
  clientSecret: string;
  redirectUri: string;
  /** The browser's cookies. */
  headers: Headers;
}

async function findAccount(
  ctx: Context,
  auth: Auth,
  { provider, headers }: Visit,
  { userId, isLinked }: { userId: string; isLinked: boolean },
): Promise<Arrival['account']> {
  const { disabled, authAccounts } = await ctx.db.user.findUniqueOrThrow({
    where: { id: userId },
    include: { authAccounts: true },
  });
  const hasLink = authAccounts.some(({ providerId }) => providerId === providerIdOf(provider));
  const otherLink = hasLink ? 'to another' : 'none';
  return {
    disabled,
    link: isLinked ? 'to them' : otherLink,
    hasPassword: authAccounts.some(({ password }) => password !== null),
    isSignedInHere: (await auth.api.getSession({ headers }))?.user.id === userId,
  };
}

/** It is made for one request, from the settings as they are now, so no server keeps anything that could be out of date. */
async function createProviderAuth(ctx: Context, auth: Auth, visit: Visit) {
  const { provider, clientSecret, redirectUri } = visit;
  const discovery = await discover(provider.issuer);
  const takesBasic =
    discovery.token_endpoint_auth_methods_supported?.includes('client_secret_basic');
  const plugin = genericOAuth({
    config: [
      {
        providerId: providerIdOf(provider),
        discoveryUrl: discoveryUrlOf(provider.issuer),
        clientId: provider.clientId,
        clientSecret,
        authentication: takesBasic === false ? 'post' : 'basic',
        redirectURI: redirectUri,
        scopes: ['openid', 'email', 'profile'],
        pkce: true,
        requireIdTokenVerification: true,
        getUserInfo: (tokens) => readClaims(tokens, discovery),
        accountSubject: ({ profile }) => profile.sub ?? '',
      },
    ],
  });
  const noTokens = { accessToken: null, refreshToken: null, idToken: null };
  return betterAuth({
    ...auth.options,
    plugins: [plugin],
    account: {
      ...auth.options.account,
      // So a visitor who has not signed in writes nothing to the database.
      storeStateStrategy: 'cookie',
      updateAccountOnSignIn: false,
      // `findRefusal` decides, and can say why.
      accountLinking: {
        trustedProviders: [providerIdOf(provider)],
        requireLocalEmailVerified: false,
      },
    },
    user: {
      async validateUserInfo({ user: { id, email = '', emailVerified }, source: { action } }) {
        const found = action !== 'create-user' &&
          id && { userId: id, isLinked: action === 'sign-in' };
        const account = found ? await findAccount(ctx, auth, visit, found) : null;
        const arrival = { email, isVerified: emailVerified === true, account };
        const error = findRefusal(arrival, provider.domains);
        return error ? { error } : undefined;
      },
    },
    databaseHooks: {
      account: {
        create: {
          // Rumo has no use for the provider's tokens, and they would be in every backup.
          before: async (account) => ({ data: { ...account, ...noTokens } }),
          after: async () => ctx.announce({ type: 'people.changed' }),
        },
      },
    },
    logger: {
      level: 'error',
      log: (_level, message, cause: unknown) => {
        const said = providerError.safeParse(cause).data;
        ctx.log.warn(said ?? { err: cause }, message);
      },
    },
  });
}

/** Answers with the provider's page as `Location`, and a cookie that holds the state, the nonce and PKCE's verifier. */
export function startSignIn(ctx: Context, auth: Auth, visit: Visit): Promise<Response> {
  return inSignIn.run(true, async () =>
    (await createProviderAuth(ctx, auth, visit)).api.signInSocial({
      body: { provider: providerIdOf(visit.provider) },
      asResponse: true,
    }),
  );
}

/** Answers with the cookie of a sign-in, or with a `Location` that has an `error`. */
export function finishSignIn(
  ctx: Context,
  auth: Auth,
  visit: Visit,
  query: Record<string, string>,
): Promise<Response> {
  return inSignIn.run(true, async () =>
    (await createProviderAuth(ctx, auth, visit)).api.callbackOAuth({
      method: 'GET',
      params: { id: providerIdOf(visit.provider) },
      query,
      headers: visit.headers,
      asResponse: true,
    }),
  );
}
