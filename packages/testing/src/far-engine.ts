import { startFlakyLink } from './flaky-link.ts';
import { scratchFolder } from './folders.ts';
import { bin, spawnRumo } from './product.ts';

/**
 * Runs `rumo engine` as if on another machine. Of the tests' folders it sees only its own, and its link to
 * the server can be cut.
 */
export async function startFarEngine({ url, token, name, dataDir = scratchFolder('engine') }) {
  const link = await startFlakyLink(url);
  const machine = [
    ['--dev-bind', '/', '/'],
    ['--tmpfs', process.env.RUMO_TEST_SCRATCH],
    ['--bind', dataDir, dataDir],
    ['--die-with-parent'],
  ].flat();
  const command = [bin, 'engine', '--api-url', link.url, '--data-dir', dataDir, '--name', name];
  const env = { HOME: dataDir, RUMO_ENGINE_TOKEN: token, RUMO_LOG_LEVEL: 'warn' };
  const running = spawnRumo([...machine, '--', ...command], env, 'bwrap');
  return {
    name,
    dataDir,
    link,
    output: running.output,
    async kill() {
      await running.stop('SIGKILL');
      link.close();
    },
  };
}
