import { type ApiClient, ApiError } from '@rumo/contract';
import { clientFor } from '../../client.ts';
import { CommandError, UnreachableError } from '../exit-codes.ts';
import { type Links, linksAt } from './addresses.ts';

interface Route {
  origin: string;
  publicOrigin?: string;
  /** It is read for each request, because a local server has a new one after each start. */
  token: () => string | undefined;
  /** What to run when nothing answers, and when the token is refused. */
  advice: { unreachable: string; refused: string };
}

export interface Server extends Route {
  /** Its failures are all written for a person. */
  api: ApiClient;
  links: Links;
}

/** These may wait for git or for a slow upload. Any other answer comes at once, or never. */
const slowCalls = new Set([
  'createProject',
  'sendMessage',
  'build',
  'uploadAttachment',
  'exportSession',
  'search',
]);
const answerMs = 15_000;

function explain(error: unknown, { origin, advice }: Route): unknown {
  if (error instanceof ApiError) {
    if (error.problem.code !== 'unauthenticated') return error;
    return new CommandError('notReady', `${origin} refused the token. ${advice.refused}`);
  }
  if (!(error instanceof Error)) return error;
  const cause: NodeJS.ErrnoException = error.cause instanceof Error ? error.cause : error;
  const reason =
    error instanceof SyntaxError
      ? 'Something other than Rumo answered'
      : cause.message.trim() || cause.code;
  return new UnreachableError(
    `Rumo does not answer at ${origin} (${reason}).\n${advice.unreachable}`,
  );
}

export function connect(route: Route): Server {
  const { origin, publicOrigin = origin, token } = route;
  const api: ApiClient = async (name, input) => {
    const signal = slowCalls.has(name) ? undefined : AbortSignal.timeout(answerMs);
    try {
      return await clientFor({ origin, token: token() })(name, { signal, ...input });
    } catch (error) {
      throw explain(error, route);
    }
  };
  return { ...route, api, links: linksAt(publicOrigin) };
}
