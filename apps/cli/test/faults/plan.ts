import { createDatabase, preparedDataFolder, scratchFolder, startProduct } from '@rumo/testing';
import fc from 'fast-check';

/** `npm run faults` runs the long form, and `npm test` the short one. */
const isLong = process.env.RUMO_FAULTS === 'long';
const seed = Number(process.env.RUMO_FAULT_SEED ?? 1);

export const timeout = (isLong ? 60 : 3) * 60_000;

/** One seeded number up to `max` for each time that a fault is to happen. */
export function rounds({ short, long, max }) {
  return fc.sample(fc.noBias(fc.nat(max)), { seed, numRuns: isLong ? long : short });
}

export function tell(what, figures) {
  if (isLong) console.log(`${what}: ${JSON.stringify(figures)}`);
}

export const databases = process.env.RUMO_TEST_POSTGRES_URL
  ? ['embedded', 'postgresql']
  : ['embedded'];

/** The options for `startProduct` of an installation that has no data yet. */
export async function installation(database, embeddedFolder = preparedDataFolder) {
  const env = { RUMO_RATE_LIMIT: '0', RUMO_LOG_LEVEL: 'warn' };
  return database === 'embedded'
    ? { dataDir: embeddedFolder(), env }
    : {
        dataDir: scratchFolder('data'),
        env: { ...env, RUMO_DATABASE_URL: await createDatabase() },
      };
}

/** Starts Rumo until the end of a test. Tests that run together each have their own `onTestFinished`. */
export async function startFor({ onTestFinished }, options) {
  const rumo = await startProduct(options);
  onTestFinished(() => rumo.stop('SIGKILL'));
  return rumo;
}
