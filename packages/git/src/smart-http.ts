import { Readable } from 'node:stream';
import { git, streamGit } from './run-git.ts';

// The server's side of a fetch and of a push over HTTP. Each has two steps. `protocol` is the client's Git-Protocol header.

/** A task's commit need not be on any ref, so a client may ask for a commit by its id. */
const upload = ['-c', 'uploadpack.allowAnySHA1InWant=true', 'upload-pack', '--stateless-rpc'];
const receive = ['-c', 'receive.autogc=false', 'receive-pack', '--stateless-rpc'];

export async function* advertiseRefs(clone: string, protocol: string): AsyncGenerator<unknown> {
  if (!protocol.includes('version=2')) yield '001e# service=git-upload-pack\n0000';
  yield* streamGit(clone, [...upload, '--advertise-refs', clone], '', { GIT_PROTOCOL: protocol });
}

export function uploadPack(clone: string, protocol: string, request: Buffer): Readable {
  return streamGit(clone, [...upload, clone], Readable.from(request), { GIT_PROTOCOL: protocol });
}

/** In an empty namespace git shows no ref, but still says which commits need not be sent. */
export async function* advertiseForPush(clone: string, namespace: string): AsyncGenerator<unknown> {
  yield '001f# service=git-receive-pack\n0000';
  yield* streamGit(clone, [...receive, '--advertise-refs', clone], '', {
    GIT_NAMESPACE: namespace,
  });
}

/** Takes a push's objects and none of its refs: those land in `namespace`, which is emptied before the answer. */
export async function* receiveObjects(
  clone: string,
  namespace: string,
  request: Readable,
): AsyncGenerator<unknown> {
  let answer: unknown[];
  try {
    answer = await streamGit(clone, [...receive, clone], request, {
      GIT_NAMESPACE: namespace,
    }).toArray();
  } finally {
    const format = '--format=delete %(refname)';
    const input = await git(clone, ['for-each-ref', format, `refs/namespaces/${namespace}/`]);
    await git(clone, ['update-ref', '--stdin'], { input });
  }
  yield* answer;
}
