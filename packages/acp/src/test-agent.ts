import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { type ConnectionTest, FailureError } from '@rumo/contract';
import { withAgent } from './agent.ts';
import type { Launch } from './launch.ts';

const silenceSeconds = 60;

/** Starts the agent as for a turn, in an empty folder, and sends a short prompt: some tell of a missing login only then. */
export async function testAgent(
  launch: Pick<Launch, 'connection' | 'sandbox' | 'signal'>,
  hidden: string[],
): Promise<ConnectionTest> {
  const root = await mkdtemp(path.join(tmpdir(), 'rumo-agent-'));
  const place = {
    folder: path.join(root, 'files'),
    home: path.join(root, 'home'),
    canWrite: false,
    hidden,
  };
  try {
    await mkdir(place.folder);
    const answeredBy = await withAgent({ ...launch, place, silenceSeconds }, async (agent) => {
      await agent.openSession([]);
      await agent.prompt('Reply with the word OK.', {
        onUpdate() {},
        onPermission: () => Promise.resolve(false),
      });
      return agent.title;
    });
    return { models: [], answeredBy, failure: null };
  } catch (error) {
    if (!(error instanceof FailureError)) throw error;
    return { models: [], answeredBy: null, failure: { code: error.code, detail: error.message } };
  } finally {
    await rm(root, { recursive: true, force: true });
  }
}
