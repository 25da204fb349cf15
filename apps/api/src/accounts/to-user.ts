import type { User } from '@rumo/contract';
import type { UserRow } from '../platform/database/client.ts';

export function toUser({
  id,
  name,
  email,
  admin,
  disabled,
  createdAt,
}: Pick<UserRow, keyof User>): User {
  return { id, name, email, admin, disabled, createdAt: createdAt.toISOString() };
}
