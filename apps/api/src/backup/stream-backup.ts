import { PassThrough, type Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { BackupMessage } from '@rumo/contract';
import type { Context } from '../platform/context.ts';
import { storageFull, toProblem } from '../platform/http/to-problem.ts';
import { gatherBackup } from './gather-backup.ts';
import { packArchive } from './pack-archive.ts';
import { withDraftFolder } from './with-draft-folder.ts';

/** Clients and proxies give up on an answer that stays silent, as it would while git packs. */
const heartbeatMs = 10_000;
const watchMs = 50;

function explain(ctx: Context, error: unknown): string {
  const { code, detail } = toProblem(error, ctx.log);
  return code === 'storage_full'
    ? `The disk that holds ${ctx.dataDir} is full. A backup needs room there for a draft of the archive.`
    : detail;
}

/** Lines of progress, then the archive. One answer carries both, so a backup ends when its caller goes. */
export function streamBackup(ctx: Context, signal: AbortSignal): Readable {
  const answer = new PassThrough();
  const send = (message: BackupMessage): void => void answer.write(`${JSON.stringify(message)}\n`);
  const report = (text: string): void => send({ type: 'progress', text });

  async function backUp(folder: string): Promise<void> {
    const heartbeat = setInterval(() => send({ type: 'heartbeat' }), heartbeatMs);
    // The draft must not take the room that keeps the embedded database running.
    const full = new AbortController();
    const watch = setInterval(() => ctx.hasRoom() || full.abort(storageFull()), watchMs);
    const job = { folder, report, signal: AbortSignal.any([signal, full.signal]) };
    const manifest = await gatherBackup(ctx, job).finally(() => {
      clearInterval(heartbeat);
      clearInterval(watch);
    });
    send({ type: 'archive' });
    // From here on, a failure can be told only by breaking off.
    await pipeline(packArchive(folder, manifest), answer, { end: false, signal }).catch(
      (error: Error) => answer.destroy(error),
    );
  }

  void withDraftFolder(ctx.dataDir, backUp)
    .catch((error: unknown) => {
      if (!signal.aborted) send({ type: 'failure', text: explain(ctx, error) });
    })
    .finally(() => answer.end());
  return answer;
}
