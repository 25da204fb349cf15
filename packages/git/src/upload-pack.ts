import { Readable } from 'node:stream';
import { streamGit } from './run-git.ts';

// The two steps of a fetch over HTTP. `protocol` is the client's Git-Protocol header.

/** A task's commit need not be on any ref, so a client may ask for a commit by its id. */
const command = ['-c', 'uploadpack.allowAnySHA1InWant=true', 'upload-pack', '--stateless-rpc'];

export async function* advertiseRefs(clone: string, protocol: string): AsyncGenerator<unknown> {
  if (!protocol.includes('version=2')) yield '001e# service=git-upload-pack\n0000';
  yield* streamGit(clone, [...command, '--advertise-refs', clone], '', { GIT_PROTOCOL: protocol });
}

export function uploadPack(clone: string, protocol: string, request: Buffer): Readable {
  return streamGit(clone, [...command, clone], Readable.from(request), { GIT_PROTOCOL: protocol });
}
