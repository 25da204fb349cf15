import { type Actor, rumoActorId, type User } from '@rumo/contract';

/** The account behind a request. */
export type Caller = User;

/** Whoever holds the admin token. It has no row, no password and no memberships. */
export const builtInAdmin: Caller = {
  id: '00000000-0000-4000-8000-000000000000',
  name: 'Built-in admin',
  email: '',
  admin: true,
  disabled: false,
  createdAt: new Date(0).toISOString(),
};

export function actorOf(caller: Caller): Actor {
  return { kind: 'user', id: caller.id };
}

/** The built-in admin is nobody's name, so what it commits is by Rumo. */
export function gitAuthorOf(caller: Caller): Caller | null {
  return caller === builtInAdmin ? null : caller;
}

/** The actor of what Rumo does by itself. */
export const rumo: Actor = { kind: 'system', id: rumoActorId };
