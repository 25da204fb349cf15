import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { type ConnectionTest, FailureError } from '@rumo/contract';
import { type Agent, withAgent } from './agent.ts';
import type { Launch } from './launch.ts';

const longestSeconds = 60;
/** Codex sends these as it does its model's words. */
const warning = /^(Config warning|Warning): /;

async function askForAWord(agent: Agent): Promise<string> {
  let hasReplied = false;
  await agent.openSession([]);
  await agent.prompt('Reply with the word OK.', {
    onUpdate(update) {
      if (update.sessionUpdate === 'agent_message_chunk' && update.content.type === 'text')
        hasReplied ||= update.content.text.trim() !== '' && !warning.test(update.content.text);
    },
    onPermission: () => Promise.resolve(false),
  });
  if (!hasReplied) throw await agent.failure('empty_reply');
  return agent.title;
}

/** Starts the agent as for a turn, in an empty folder, and sends a short prompt: some tell of a missing login only then. */
export async function testAgent(
  launch: Pick<Launch, 'connection' | 'sandbox' | 'signal' | 'deadlineSeconds'>,
  hidden: string[],
): Promise<ConnectionTest> {
  const root = await mkdtemp(path.join(tmpdir(), 'rumo-agent-'));
  const access = {
    folder: path.join(root, 'files'),
    home: path.join(root, 'home'),
    canWrite: false,
    hidden,
  };
  try {
    await mkdir(access.folder);
    // Silence is given longer, so that the deadline is always what ends the wait.
    const limits = { deadlineSeconds: longestSeconds, silenceSeconds: longestSeconds * 2 };
    const answeredBy = await withAgent({ ...limits, ...launch, access }, askForAWord);
    return { models: [], answeredBy, failure: null };
  } catch (error) {
    // The caller has gone, which is no error of Rumo's.
    if (launch.signal.aborted)
      return { models: [], answeredBy: null, failure: { code: 'timed_out', detail: '' } };
    if (!(error instanceof FailureError)) throw error;
    return { models: [], answeredBy: null, failure: { code: error.code, detail: error.message } };
  } finally {
    await rm(root, { recursive: true, force: true });
  }
}
