import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Duplex, Writable } from 'node:stream';
import { previewFolderOf, previewSocketOf } from '@rumo/git';
import { connectToServer } from '@rumo/sandbox';
import type { Credentials } from '../accounts/authenticate.ts';
import type { Context } from '../platform/context.ts';
import { notFound, RumoError } from '../platform/errors.ts';
import { refuseUpgrade } from '../platform/http/refuse-upgrade.ts';
import { apiHeaders } from '../platform/http/security-headers.ts';
import { toProblem } from '../platform/http/to-problem.ts';
import { waitFor } from '../platform/wait-for.ts';
import type { PreviewAddresses } from './addresses.ts';
import { admit, opensPage, refuseOtherSites, type Visit } from './admit.ts';
import { arrive, entranceUrl } from './entrance.ts';
import { forwardRequest, forwardUpgrade, type Upstream } from './forward.ts';
import { findPreview, markUsed, type PreviewRow } from './rows.ts';
import { watchAccess } from './watch-access.ts';

const waitForStartSeconds = 25;
const markUsedAfterSeconds = 10;

function unavailable(why: string): RumoError {
  return new RumoError('preview_unavailable', `This preview ${why}. Its log is in Rumo.`);
}

function noAnswer(): never {
  throw unavailable('did not answer');
}

/** Answers all that is asked of a preview's host. None of Rumo's own routes or pages is served there. */
export class PreviewGate {
  readonly #ctx: Context;
  readonly #credentials: Credentials;
  readonly #addresses: PreviewAddresses;

  constructor(ctx: Context, credentials: Credentials, addresses: PreviewAddresses) {
    this.#ctx = ctx;
    this.#credentials = credentials;
    this.#addresses = addresses;
  }

  /** Says whether the request was for a preview. */
  takeRequest(request: IncomingMessage, response: ServerResponse): boolean {
    const host = this.#addresses.match(request);
    if (!host) return false;
    this.#answer({ ...host, request }, response).catch((error: unknown) => {
      if (response.headersSent) return void response.destroy();
      const { status, detail } = toProblem(error, this.#ctx.log);
      response
        .setHeaders(apiHeaders)
        .writeHead(status, { 'Content-Type': 'text/plain' })
        .end(`${detail}\n`);
    });
    return true;
  }

  /** The same, for a request to open a WebSocket. */
  takeUpgrade(request: IncomingMessage, stream: Duplex, head: Buffer): boolean {
    const host = this.#addresses.match(request);
    if (!host) return false;
    stream.on('error', () => stream.destroy()).unshift(head);
    this.#upgrade({ ...host, request }, stream).catch((error: unknown) =>
      refuseUpgrade(stream, error, this.#ctx.log),
    );
    return true;
  }

  async #answer(visit: Visit, response: ServerResponse): Promise<void> {
    const { request } = visit;
    const redirect = (headers: Record<string, string>): void =>
      void response.setHeaders(apiHeaders).writeHead(302, headers).end();
    const row = await this.#find(visit);
    const arrival = arrive(this.#ctx, visit);
    if (arrival) return redirect(arrival);

    let upstream: Upstream;
    try {
      upstream = await this.#connect(visit, row, response);
    } catch (error) {
      // Rumo can let a person in, or tell them in their own language why not.
      const isForRumo =
        row.status !== 'running' ||
        (error instanceof RumoError && error.code === 'unauthenticated');
      if (!isForRumo || !opensPage(request)) throw error;
      return redirect({ Location: entranceUrl(row, request.url) });
    }
    await forwardRequest(request, response, upstream).catch(noAnswer);
  }

  async #upgrade(visit: Visit, stream: Duplex): Promise<void> {
    const upstream = await this.#connect(visit, await this.#find(visit), stream);
    await forwardUpgrade(visit.request, stream, upstream).catch(noAnswer);
  }

  async #find(visit: Visit): Promise<PreviewRow> {
    refuseOtherSites(visit);
    const row = await findPreview(this.#ctx, visit.id);
    if (!row) throw notFound('preview');
    return row;
  }

  /** A script's request waits for a preview that is starting. A person is shown a page instead. */
  async #waitForStart(visit: Visit, row: PreviewRow): Promise<PreviewRow> {
    const isStarting = (each: PreviewRow): boolean => each.isLive && each.status !== 'running';
    if (!isStarting(row) || opensPage(visit.request)) return row;
    const ctx = this.#ctx;
    const waiting = {
      wakeOn: 'tasks.changed',
      seconds: waitForStartSeconds,
      signal: ctx.stopping,
    } as const;
    const started = await waitFor(ctx, waiting, async () => {
      const latest = await findPreview(ctx, row.id);
      return latest && isStarting(latest) ? null : latest;
    });
    return started ?? row;
  }

  async #connect(visit: Visit, found: PreviewRow, visitor: Writable): Promise<Upstream> {
    const ctx = this.#ctx;
    const check = (): ReturnType<typeof admit> =>
      admit(ctx, this.#credentials, visit, found.projectId);
    const { sentToken } = await check();
    watchAccess(ctx, visitor, check);
    // A WebSocket does not count as use, or a forgotten tab's hot reload would keep a preview for ever.
    if (found.idleSeconds >= markUsedAfterSeconds && !visit.request.headers.upgrade)
      await markUsed(ctx, found.id);
    const row = await this.#waitForStart(visit, found);
    if (row.status !== 'running')
      throw unavailable(
        row.isLive ? 'is not listening on its port yet' : `has ended (${row.status})`,
      );

    const socketFile = previewSocketOf(previewFolderOf(ctx.dataDir, row));
    const socket = await connectToServer({ socketFile, sharedPort: row.progress.sharedPort }).catch(
      noAnswer,
    );
    socket.on('error', () => socket.destroy());
    if (visitor.destroyed) socket.destroy();
    visitor.once('close', () => socket.destroy());
    return { socket, sentToken };
  }
}
