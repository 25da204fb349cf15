import { RequestError } from '@agentclientprotocol/sdk';
import { type AcpSettings, excerpt, type Failure } from '@rumo/contract';
import { z } from 'zod';
import type { Preset } from './presets.ts';
import { redactKey } from './redact-key.ts';

export interface AgentError {
  code?: number;
  message: string;
  data?: unknown;
}

const authRequired = RequestError.authRequired().code;

// Most agents pass on what their model's server said as text, so the cause is known by its wording.
const httpStatus = /(?:^|\b(?:error|status(?: ?code)?|code|HTTP)[":= ]+)([45]\d\d)\b/i;
const fileName = /[\w.-]+(\/[\w.-]+)+|[\w-]+\.[a-z]\w*/g;
const rateLimit =
  /\b(rate|usage)[ _-]?limit|too many requests|insufficient_quota|your (current )?quota/i;
const refusals = [
  /\b(invalid|incorrect|missing|expired|no)[ _](x-)?api[ _-]?key/i,
  /\bapi[ _-]?key[ _](is |has )?(not (valid|set|found|configured)|invalid|missing|expired)/i,
  /\bauthentication[ _](required|failed|error)|\bfailed to authenticate|\bunauthori[sz]ed\b/i,
  /\bnot (logged|signed) in\b|\bplease (run \/)?(log|sign) ?in\b|\b(log|sign) ?in again\b/i,
  /\b(oauth|access|refresh) token (has |is |was )?(expired|revoked)/i,
];

const details = z.union([
  z.string(),
  z.object({ details: z.string() }).transform((data) => data.details),
  // These are for a client that can show a login screen.
  z.object({ authMethods: z.array(z.unknown()) }).transform(() => ''),
  z.unknown().transform((data) => (data ? JSON.stringify(data) : '')),
]);

/** Logging in helps only a connection that has no key or server: any other is not lent the login. */
function explainRefusal(
  { apiKey, baseUrl, model }: AcpSettings,
  preset: Preset | undefined,
  hasReachedServer: boolean,
): Failure {
  if (apiKey && preset?.keyNeedsServer && !(baseUrl && model) && !hasReachedServer) {
    return {
      code: model ? 'agent_error' : 'no_model',
      detail: `${preset.name} uses a key only if the connection has a server address and a model too.`,
    };
  }
  if (apiKey) return { code: 'key_refused', detail: '' };
  if (baseUrl) return { code: 'key_refused', detail: 'The connection has a server, but no key.' };
  return {
    code: 'agent_login_required',
    detail: preset ? `To log in, run “${preset.loginCommand}” in a terminal.` : '',
  };
}

/** Names the cause of an error that an agent answered with. The detail is any advice, then the agent's own words. */
export function explainError(
  { code, message, data }: AgentError,
  connection: AcpSettings,
  preset: Preset | undefined,
): Failure {
  const said = excerpt(
    redactKey([message, details.parse(data)].filter(Boolean).join(': '), connection.apiKey),
    1000,
  );
  const words = said.replace(fileName, '');
  // Gemini CLI gives the server's status as its own code.
  const status = code && code >= 400 ? code : Number(httpStatus.exec(words)?.[1]);
  if (status === 429 || rateLimit.test(words)) return { code: 'rate_limited', detail: said };
  if (code !== authRequired && status !== 401 && !refusals.some((each) => each.test(words)))
    return { code: 'agent_error', detail: said };

  const advice = explainRefusal(connection, preset, status === 401);
  return { code: advice.code, detail: `${advice.detail}\n\n${said}`.trim() };
}
