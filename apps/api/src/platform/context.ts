import type { Drafts } from '@rumo/contract';
import { Sandbox } from '@rumo/sandbox';
import type { Logger } from 'pino';
import type { Bus, Change } from './bus.ts';
import type { Prisma, PrismaClient } from './database/client.ts';
import type { Secrets } from './secrets.ts';

/** What every use case takes as its first argument. */
export interface Context {
  db: Prisma.TransactionClient;
  /**
   * Runs `work` in one transaction, or in the one that is already open. The embedded database has
   * a single connection: inside, use only the context given, and never wait on git or a model.
   */
  transaction<Result>(work: (ctx: Context) => Promise<Result>): Promise<Result>;
  /** Inside a transaction, listeners hear of the change only after the commit. */
  announce(change: Change): void;
  subscribe: Bus['subscribe'];
  /** Replies that are being written, by session id. */
  drafts: ReadonlyMap<string, Drafts>;
  secrets: Secrets;
  /** For testing a coding agent. */
  sandbox: Sandbox;
  dataDir: string;
  exampleDir: string;
  leaseMs: number;
  log: Logger;
}

type Shared = Omit<Context, 'db' | 'transaction' | 'announce' | 'subscribe'>;

export function createContext(prisma: PrismaClient, bus: Bus, shared: Shared): Context {
  const root: Context = {
    ...shared,
    db: prisma,
    announce: (change) => bus.publish(change),
    subscribe: (listener) => bus.subscribe(listener),
    async transaction(work) {
      const changes: Change[] = [];
      const result = await prisma.$transaction((db) => {
        const inner: Context = {
          ...root,
          db,
          announce: (change) => changes.push(change),
          transaction: (nested) => nested(inner),
        };
        return work(inner);
      });
      for (const change of changes) bus.publish(change);
      return result;
    },
  };
  return root;
}
