import { engineToken, startTestApi } from '@rumo/api/testing';
import { makeRepository, startModelServer } from '@rumo/testing';
import { pino } from 'pino';
import { afterAll } from 'vitest';
import { startEngine } from '../src/index.ts';

/** A real API, engine and repository, with only the model scripted. */
export async function startWithEngine(files?) {
  const rumo = await startTestApi();
  const model = await startModelServer();
  const stopEngine = startEngine({
    apiUrl: rumo.url,
    engineToken,
    dataDir: rumo.ctx.dataDir,
    log: pino({ level: 'warn' }),
  });
  afterAll(async () => {
    await stopEngine();
    await model.close();
  });

  const repository = makeRepository({ files, branch: 'trunk' });
  const project = await rumo.project({ source: repository.path });
  const connect = (fields = {}) => rumo.connect({ baseUrl: model.url, ...fields });
  return { rumo, model, repository, project, connect };
}

/** A request's conversation, a line a message, without the system prompt. */
export function dialogue({ messages }) {
  return messages
    .filter(({ role }) => role !== 'system')
    .map(({ role, content }) => `${role}: ${content ?? ''}`);
}

export const systemPrompt = ({ messages }) => messages[0].content;
