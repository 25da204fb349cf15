import path from 'node:path';
import { type AcpSettings, FailureError } from '@rumo/contract';
import {
  findProgram,
  type LimitedProcess,
  installationOf,
  type Access,
  Sandbox,
} from '@rumo/sandbox';
import { agentIn, installCommand, type Preset } from './presets.ts';

export interface Launch {
  connection: AcpSettings;
  sandbox: Sandbox;
  /** The network is always open: the agent needs it for its model. */
  access: Omit<Access, 'network' | 'env'>;
  /** How long it may say nothing before it counts as hung. */
  silenceSeconds: number;
  /** How long it may take in all. One that is retrying its model is never silent. */
  deadlineSeconds?: number;
  signal: AbortSignal;
}

function environmentOf(
  { connection, access, deadlineSeconds }: Launch,
  preset: Preset | undefined,
): Record<string, string> {
  const { baseUrl, apiKey, model } = connection;
  const given = preset?.env(connection, access.canWrite) ?? {
    RUMO_AGENT_BASE_URL: baseUrl,
    RUMO_AGENT_API_KEY: apiKey,
    RUMO_AGENT_MODEL: model,
  };
  const retries = deadlineSeconds === undefined ? {} : preset?.fewRetries;
  // There is nobody at the server to log in through a browser.
  return Object.fromEntries(
    Object.entries({ ...given, ...retries, NO_BROWSER: '1' }).filter(([, value]) => value),
  );
}

/** Starts the agent in the sandbox, and never without one. */
export async function launchAgent(
  launch: Launch,
  preset: Preset | undefined,
): Promise<LimitedProcess> {
  const { connection, sandbox, access } = launch;
  const problem = await sandbox.findProblem();
  if (problem !== null) throw new FailureError('no_sandbox', problem);

  const find = (word: string): string | undefined => findProgram(word, sandbox.settings.searchPath);
  const program = find(connection.command);
  if (!program) {
    throw new FailureError(
      'agent_missing',
      preset ? installCommand(preset) : `${connection.command} was not found.`,
    );
  }
  const installation = [program, find(agentIn(connection)) ?? program].flatMap(installationOf);
  const namedFiles = connection.args.filter((word) => path.isAbsolute(word) && find(word));
  return sandbox.start([program, ...connection.args], {
    ...access,
    network: true,
    readable: [...(access.readable ?? []), ...installation, ...namedFiles],
    env: environmentOf(launch, preset),
  });
}
