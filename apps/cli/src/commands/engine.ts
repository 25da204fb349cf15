import { startEngine } from '@rumo/engine';
import { readSettings } from '../settings.ts';
import { untilStopped } from '../until-stopped.ts';

export async function engine(flags: {
  dataDir: string;
  apiUrl: string;
  name?: string;
}): Promise<void> {
  const { apiUrl, name } = flags;
  const stopEngine = startEngine({ ...readSettings(flags), apiUrl, name });
  const stopped = untilStopped();
  console.log(`Rumo's engine is working for ${apiUrl}`);
  await stopped;
  await stopEngine();
}
