import { StartupError } from '@rumo/api';
import { type ApiClient, backupMessage } from '@rumo/contract';

async function* receive(api: ApiClient, signal: AbortSignal): AsyncGenerator<Uint8Array> {
  const answer = await api('createBackup', { body: {}, signal });
  try {
    yield* answer;
  } catch (cause) {
    throw new StartupError('Rumo stopped answering, so no archive was written. Try again.', {
      cause,
    });
  }
}

/** Asks for a backup, prints its progress, and gives the bytes of the archive. */
export async function* downloadArchive(
  api: ApiClient,
  signal: AbortSignal,
): AsyncGenerator<Uint8Array> {
  const chunks = receive(api, signal);
  let unread = Buffer.alloc(0);
  for await (const chunk of chunks) {
    unread = Buffer.concat([unread, chunk]);
    for (let end = unread.indexOf('\n'); end >= 0; end = unread.indexOf('\n')) {
      const message = backupMessage.parse(JSON.parse(unread.toString('utf8', 0, end)));
      unread = unread.subarray(end + 1);
      if (message.type === 'progress') console.log(message.text);
      if (message.type === 'failure') throw new StartupError(message.text);
      if (message.type === 'archive') {
        console.log('Writing the archive');
        yield unread;
        yield* chunks;
        return;
      }
    }
  }
}
