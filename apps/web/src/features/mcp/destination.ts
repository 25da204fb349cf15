import type { McpServer } from '@rumo/contract';
import { join } from 'shlex';

export function destinationOf({ url, command, args }: McpServer): string {
  return url ?? join([command ?? '', ...args]);
}

/** One word that has a scheme, or that begins with a host. Anything else is a command. */
export function isAddress(typed: string): boolean {
  return /^(\w+:\/\/|localhost\b|([\w-]+\.)+[\w-]+[:/])\S*$/i.test(typed.trim());
}
