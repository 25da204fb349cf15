import { startEngine } from '@rumo/engine';
import { readSettings } from '../settings.ts';
import { untilStopped } from '../until-stopped.ts';

export async function engine(flags: { dataDir: string; apiUrl: string }): Promise<void> {
  const stopEngine = startEngine({ ...readSettings(flags), apiUrl: flags.apiUrl });
  const stopped = untilStopped();
  console.log(`Rumo's engine is working for ${flags.apiUrl}`);
  await stopped;
  await stopEngine();
}
