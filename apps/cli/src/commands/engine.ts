import { isPrivateChannel } from '@rumo/contract';
import { startEngine } from '@rumo/engine';
import { readSettings } from '../settings.ts';
import { untilStopped } from '../until-stopped.ts';

export async function engine(flags: {
  dataDir: string;
  apiUrl: string;
  name?: string;
}): Promise<void> {
  const { apiUrl, name } = flags;
  const settings = readSettings(flags);
  if (!isPrivateChannel(apiUrl))
    settings.log.warn('--api-url is not encrypted, so others on the network can read model keys');
  const onJoined = (): void => console.log(`Rumo's engine is working for ${apiUrl}`);
  const stopEngine = startEngine({ ...settings, apiUrl, name, onJoined });
  const stopped = untilStopped();
  console.log(`Connecting to ${apiUrl}`);
  await stopped;
  await stopEngine();
}
