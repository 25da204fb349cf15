import type { Call, Routes } from '../platform/http/routes.ts';
import type { Auth } from './auth.ts';
import { createUser } from './create-user.ts';
import { createFirstAdmin, hasAdmin } from './first-admin.ts';
import { getSignInMethods } from './get-sign-in-methods.ts';
import { limitGuessing } from './limit-guessing.ts';
import { listPeople, listUsers } from './list-users.ts';
import { getProvider, removeProvider, saveProvider } from './oidc/provider.ts';
import { redirectUriFor } from './oidc/serve-sign-in.ts';
import { changePassword, signIn, signOut } from './sign-in.ts';
import { createToken, deleteToken, listTokens } from './tokens.ts';
import { updateUser } from './update-user.ts';

export function accountRoutes(auth: Auth, publicUrl: URL | undefined) {
  const guess = limitGuessing();
  const getOidc = async ({ ctx, response }: Pick<Call<'getOidc'>, 'ctx' | 'response'>) => ({
    redirectUri: redirectUriFor(response.req, publicUrl),
    provider: await getProvider(ctx),
  });
  return {
    getSetup: async ({ ctx }) => ({
      needed: !(await hasAdmin(ctx)),
      oidcName: (await getProvider(ctx))?.name,
    }),
    async completeSetup({ ctx, response, body }) {
      const { email } = await createFirstAdmin(ctx, body);
      return signIn(ctx, auth, response, { email, password: body.password });
    },
    signIn: ({ ctx, response, body }) =>
      guess(response.req, body.email, () => signIn(ctx, auth, response, body)),
    async signOut({ ctx, response, caller }) {
      await signOut(auth, response);
      ctx.announce({ type: 'access.changed', userId: caller.id });
    },
    async changePassword({ ctx, response, caller, body }) {
      await guess(response.req, caller.email, () => changePassword(auth, response, body));
      ctx.announce({ type: 'access.changed', userId: caller.id });
    },
    getMe: ({ caller }) => caller,
    async setLanguage({ ctx, caller, body }) {
      await ctx.db.user.updateMany({ where: { id: caller.id }, data: body });
    },
    listPeople: ({ ctx, query }) => listPeople(ctx, query),
    listUsers: ({ ctx, query }) => listUsers(ctx, query),
    createUser: ({ ctx, body }) => createUser(ctx, body),
    updateUser: ({ ctx, params, body }) => updateUser(ctx, { ...params, ...body }),
    getSignInMethods: ({ ctx, params }) => getSignInMethods(ctx, params),
    getOidc,
    async updateOidc(call) {
      await saveProvider(call.ctx, call.body);
      return getOidc(call);
    },
    deleteOidc: ({ ctx }) => removeProvider(ctx),
    listTokens: ({ ctx, params, query }) => listTokens(ctx, { ...params, ...query }),
    createToken: ({ ctx, params, body }) => createToken(ctx, { ...params, ...body }),
    deleteToken: ({ ctx, params }) => deleteToken(ctx, params),
  } satisfies Partial<Routes>;
}
