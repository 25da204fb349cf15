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
import { noFields, pageOf, pageQuery } from '../primitives.ts';
import { pastedText } from '../text.ts';
import { defineEndpoints } from './endpoint.ts';

export const accountEndpoints = defineEndpoints({
  getSetup: {
    method: 'GET',
    path: '/setup',
    summary: 'Learn whether the first admin is still to be created',
    access: 'public',
    response: z.object({ needed: z.boolean() }),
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
    summary: 'Create an account',
    access: 'admin',
    body: newAccount.extend({ admin: z.boolean().default(false) }),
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
      })
      .partial(),
    response: user,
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
