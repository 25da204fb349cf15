import {
  type ApiClient,
  type Connection,
  type DatabaseCheck,
  type FailureCode,
  listAll,
} from '@rumo/contract';
import { checkLimits } from './check-limits.ts';
import type { Finding } from './finding.ts';

const faultWords: Record<DatabaseCheck['faults'][number]['fault'], string> = {
  seq_not_dense: 'has events missing from its log',
  consultative_work: 'is consultative, yet its log holds work',
  activation_mismatch: 'disagrees with its log about whether it was activated',
  not_erased: 'was deleted, yet still has events',
};

const failureWords: Partial<Record<FailureCode, string>> = {
  context_overflow: 'has too small a context',
  no_model: 'has no model chosen',
  key_refused: 'had its key refused',
  model_not_found: 'names a model that its server lacks',
  not_a_model_api: 'has an address that is no model API',
  cannot_call_tools: 'has a model that called no tool',
  rate_limited: "is over its provider's rate limit",
  unreachable: 'cannot be reached',
  agent_missing: 'names a command that is not installed',
  agent_login_required: 'needs its agent to be logged in',
  no_sandbox: 'needs the sandbox',
};

function describeDatabase({ version, isDurable, hasRoom }: DatabaseCheck): Finding {
  const subject = 'Database';
  if (!hasRoom)
    return {
      level: 'fail',
      subject,
      text: 'Its disk is full, so writes are refused. Free some space.',
    };
  if (isDurable) return { level: 'ok', subject, text: `PostgreSQL ${version}` };
  const text = `PostgreSQL ${version} acknowledges writes before they are on its disk, so a power cut can lose them. Turn on fsync and synchronous_commit.`;
  return { level: 'warn', subject, text };
}

function describeLog({ sessions, events, faults }: DatabaseCheck): Finding[] {
  const subject = 'Log';
  if (faults.length === 0)
    return [{ level: 'ok', subject, text: `Whole. Sessions: ${sessions}; events: ${events}.` }];
  return faults.map(({ hashtag, fault }) => ({
    level: 'fail',
    subject,
    text: `${hashtag} ${faultWords[fault]}. Something other than Rumo has changed the database; restore a backup.`,
  }));
}

function* describeLosses(check: DatabaseCheck): Generator<Finding> {
  for (const name of check.missingRepositories) {
    const text = `Rumo's clone of "${name}" is missing. Check --data-dir, or restore a backup.`;
    yield { level: 'fail', subject: 'Repository', text };
  }
  for (const name of check.unreadableKeys) {
    const text = `The key of "${name}" was stored under another secret.key. Put that file back, or enter the key again.`;
    yield { level: 'fail', subject: 'Key', text };
  }
}

async function checkConnection(api: ApiClient, connection: Connection): Promise<Finding> {
  const { id, name, type, baseUrl, command, args, model } = connection;
  const settings = { type, args, baseUrl: baseUrl ?? undefined, command: command ?? undefined };
  const { contextTokens, maxOutputTokens, effort, temperature } = connection;
  const { failure } = await api('testConnection', {
    body: {
      ...settings,
      contextTokens,
      maxOutputTokens,
      effort,
      temperature,
      model: model ?? undefined,
      connectionId: id,
    },
  });
  const subject = 'Connection';
  if (!failure) return { level: 'ok', subject, text: `"${name}" answered.` };
  const cause = failureWords[failure.code] ?? 'did not answer';
  const said = failure.detail && ` It said: ${failure.detail}`;
  return { level: 'fail', subject, text: `"${name}" ${cause}. Correct it in Settings.${said}` };
}

export async function* checkInstallation(api: ApiClient): AsyncGenerator<Finding> {
  const database = await api('checkDatabase', {});
  yield describeDatabase(database);
  yield* describeLog(database);
  yield* describeLosses(database);
  yield* checkLimits(api);

  const connections = await listAll((query) => api('listConnections', { query }));
  if (connections.length === 0) {
    const text = 'There is none, so no agent can answer. Add one in Settings.';
    yield { level: 'warn', subject: 'Connection', text };
  }
  for (const connection of connections) yield checkConnection(api, connection);
}
