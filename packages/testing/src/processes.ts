import { execFileSync } from 'node:child_process';
import { randomInt } from 'node:crypto';

/** A command that runs for hours, and can be told from every other process. */
export function longSleep() {
  const command = `sleep 9999.${randomInt(1e9)}`;
  const count = () =>
    execFileSync('ps', ['-A', '-o', 'args='], { encoding: 'utf8' })
      .split('\n')
      .filter((line) => line.trim() === command).length;
  return { command, count };
}
