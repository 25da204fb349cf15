import { engineToken, startTestApi } from '@rumo/api/testing';
import { leftovers, makeRepository, startModelServer } from '@rumo/testing';
import { pino } from 'pino';
import { afterAll } from 'vitest';
import { startEngine } from '../src/index.ts';

/** A real API, engine and repository, with only the model scripted. */
export async function startWithEngine(files?, sandboxSettings = {}) {
  const sandbox = { searchPath: process.env.PATH, paths: [], variables: {}, ...sandboxSettings };
  const rumo = await startTestApi({ sandbox });
  const model = await startModelServer();
  const stopEngine = startEngine({
    apiUrl: rumo.url,
    engineToken,
    dataDir: rumo.ctx.dataDir,
    sandbox,
    log: pino({ level: 'warn' }),
  });
  afterAll(async () => {
    await stopEngine();
    await model.close();
  });

  const repository = makeRepository({ files, branch: 'trunk' });
  const project = await rumo.project({ source: repository.path });
  const connect = (fields = {}) => rumo.connect({ baseUrl: model.url, ...fields });

  /** Another project, on a repository of its own, with its execution session. */
  async function executing({ files: own = files, ...settings } = {}) {
    const source = makeRepository({ files: own, branch: 'trunk' });
    const made = await rumo.project({ source: source.path });
    await made.set(settings);
    return {
      ...made,
      source,
      session: await made.activate(),
      leftovers: () => leftovers(rumo.ctx.dataDir, made.id),
    };
  }

  /** Has a dev agent make these calls, and gives their results. */
  async function attempt(inProject, calls) {
    model.scriptEach({ Try: [...calls, 'Done.'] });
    const task = await inProject.task('Try');
    await task.reaches('in_review');
    const results = await task.payloads('tool.returned');
    return { task, results, outputs: results.map(({ output }) => output) };
  }

  return { rumo, model, repository, project, connect, executing, attempt, stopEngine };
}

/** A request's conversation, a line a message, without the system prompt. */
export function dialogue({ messages }) {
  return messages
    .filter(({ role }) => role !== 'system')
    .map(({ role, content }) => `${role}: ${content ?? ''}`);
}

export const systemPrompt = ({ messages }) => messages[0].content;

/** One answer that makes all of these calls. */
export const together = (...calls) => ({ toolCalls: calls.flatMap(({ toolCalls }) => toolCalls) });
