import type { Drafts } from '@rumo/contract';
import type { Sandbox } from '@rumo/sandbox';
import type { Logger } from 'pino';
import type { Bus, Change } from './bus.ts';
import type { Prisma } from './database/client.ts';
import type { Database } from './database/open-database.ts';
import { preparedQueries } from './database/prepared-queries.ts';
import type { Secrets } from './secrets.ts';

/** What every use case takes as its first argument. */
export interface Context {
  db: Prisma.TransactionClient;
  /**
   * `db.$queryRaw` for the statements that run most. Outside a transaction it goes straight to the
   * driver. Select JSON, text, integers, booleans and timestamps, which the two read alike.
   */
  query<Row extends object>(statement: Prisma.Sql): Promise<Row[]>;
  /**
   * Runs `work` in one transaction, or in the one that is already open. The embedded database has
   * a single connection: inside, use only the context given, and never wait on git or a model.
   */
  transaction<Result>(work: (ctx: Context) => Promise<Result>): Promise<Result>;
  /** Inside a transaction, listeners hear of the change only after the commit. */
  announce(change: Change): void;
  subscribe: Bus['subscribe'];
  /** Aborts when the server begins to stop. */
  stopping: AbortSignal;
  /** Replies that are being written, by session id. */
  drafts: ReadonlyMap<string, Drafts>;
  hasRoom: Database['hasRoom'];
  secrets: Secrets;
  /** For testing a coding agent. */
  sandbox: Sandbox;
  dataDir: string;
  /** Of `dataDir`. An engine with another has a folder of its own. */
  folderId: string;
  exampleDir: string;
  leaseMs: number;
  /** Until engines have had a moment to call in, their silence may only mean that no server was there. */
  hasJustStarted: () => boolean;
  log: Logger;
}

type Shared = Omit<Context, 'db' | 'query' | 'transaction' | 'announce' | 'subscribe'>;

function insideTransaction(root: Context, db: Context['db'], changes: Change[]): Context {
  const inner: Context = {
    ...root,
    db,
    query: (statement) => db.$queryRaw(statement),
    announce: (change) => changes.push(change),
    transaction: (nested) => nested(inner),
  };
  return inner;
}

export function createContext({ prisma, pool }: Database, bus: Bus, shared: Shared): Context {
  const root: Context = {
    ...shared,
    db: prisma,
    query: preparedQueries(pool),
    announce: (change) => bus.publish(change),
    subscribe: (listener) => bus.subscribe(listener),
    async transaction(work) {
      const changes: Change[] = [];
      const result = await prisma.$transaction((db) => work(insideTransaction(root, db, changes)));
      for (const change of changes) bus.publish(change);
      return result;
    },
  };
  return root;
}
