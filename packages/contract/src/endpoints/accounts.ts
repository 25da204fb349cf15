import { z } from 'zod';
import {
  apiToken,
  email,
  enteredPassword,
  newAccount,
  newPassword,
  person,
  user,
} from '../accounts.ts';
import { requiredName } from '../name.ts';
import { oidcSettings, oidcSetup } from '../oidc.ts';
import { noFields, pageOf, pageQuery } from '../primitives.ts';
import { pastedText } from '../text.ts';
import { defineEndpoints } from './endpoint.ts';

export const accountEndpoints = defineEndpoints({
  getSetup: {
    method: 'GET',
    path: '/setup',
    summary: 'Learn whether the first admin is still to be created, and how people sign in',
    access: 'public',
    response: z.object({
      needed: z.boolean(),
      /** The name of the OpenID Connect provider, if there is one. */
      oidcName: z.string().optional(),
    }),
  },
  completeSetup: {
    method: 'POST',
    path: '/setup',
    summary: 'Create the first admin with the token of the one-time link, and sign in',
    access: 'public',
    body: newAccount.extend({ token: pastedText(200) }),
    response: user,
    creates: true,
  },
  signIn: {
    method: 'POST',
    path: '/auth/sign-in/email',
    summary: 'Sign in, and get a cookie',
    access: 'public',
    body: z.strictObject({ email, password: enteredPassword }),
    response: user,
  },
  signOut: {
    method: 'POST',
    path: '/auth/sign-out',
    summary: 'End the sign-in that this cookie holds',
    access: 'account',
    body: noFields,
  },
  changePassword: {
    method: 'POST',
    path: '/auth/change-password',
    summary: 'Change your password, and sign out everywhere else',
    access: 'account',
    body: z.strictObject({ currentPassword: enteredPassword, newPassword }),
  },
  getMe: {
    method: 'GET',
    path: '/me',
    summary: 'Get the account that this credential belongs to',
    access: 'account',
    response: user,
  },
  listPeople: {
    method: 'GET',
    path: '/people',
    summary: 'List names and email addresses',
    access: 'account',
    query: pageQuery,
    response: pageOf(person),
  },
  listUsers: {
    method: 'GET',
    path: '/users',
    summary: 'List accounts',
    access: 'admin',
    query: pageQuery,
    response: pageOf(user),
  },
  createUser: {
    method: 'POST',
    path: '/users',
    summary: 'Create an account. With an OpenID Connect provider, it needs no password',
    access: 'admin',
    body: newAccount.extend({
      password: newPassword.optional(),
      admin: z.boolean().default(false),
    }),
    response: user,
    creates: true,
  },
  updateUser: {
    method: 'PATCH',
    path: '/users/:userId',
    summary: 'Rename, promote or disable an account, correct its email, or reset its password',
    access: 'admin',
    body: z
      .strictObject({
        name: requiredName,
        email,
        admin: z.boolean(),
        disabled: z.boolean(),
        password: newPassword,
        /** Forgets who the account is at the OpenID Connect provider, and signs it out. */
        unlink: z.boolean(),
      })
      .partial(),
    response: user,
  },
  getSignInMethods: {
    method: 'GET',
    path: '/users/:userId/sign-in-methods',
    summary: 'Learn whether an account has a password, and which provider it is linked to',
    access: 'owner',
    response: z.object({ hasPassword: z.boolean(), linkedTo: z.string().nullable() }),
  },
  getOidc: {
    method: 'GET',
    path: '/installation/oidc',
    summary: 'Get the OpenID Connect provider, without its secret',
    access: 'admin',
    response: oidcSetup,
  },
  updateOidc: {
    method: 'PATCH',
    path: '/installation/oidc',
    summary: 'Set up or change the OpenID Connect provider, and who may join through it',
    access: 'admin',
    body: oidcSettings.partial(),
    response: oidcSetup,
  },
  deleteOidc: {
    method: 'DELETE',
    path: '/installation/oidc',
    summary: 'Remove the OpenID Connect provider',
    access: 'admin',
  },
  listTokens: {
    method: 'GET',
    path: '/users/:userId/tokens',
    summary: "List your API tokens, or as an admin anyone's",
    access: 'owner',
    query: pageQuery,
    response: pageOf(apiToken),
  },
  createToken: {
    method: 'POST',
    path: '/users/:userId/tokens',
    summary: 'Create an API token, which is shown this once',
    access: 'owner',
    body: z.strictObject({ name: requiredName }),
    response: apiToken.extend({ token: z.string() }),
    creates: true,
  },
  deleteToken: {
    method: 'DELETE',
    path: '/users/:userId/tokens/:tokenId',
    summary: 'Revoke an API token',
    access: 'owner',
  },
});
