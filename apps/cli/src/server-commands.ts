// These run or administer a server. They are loaded on demand, so that a client starts without them.
import { StartupError } from '@rumo/api';
import { ApiError } from '@rumo/contract';

export { backup } from './commands/backup.ts';
export { doctor } from './commands/doctor.ts';
export { engine } from './commands/engine.ts';
export { resetPassword } from './commands/reset-password.ts';
export { restore } from './commands/restore.ts';
export { seed } from './commands/seed.ts';
export { serve } from './commands/serve.ts';

/** What to tell the person, unless the error is a bug. */
export function explain(error: unknown): string | undefined {
  if (error instanceof StartupError || error instanceof ApiError) return error.message;
  const isFileError =
    error instanceof Error && 'syscall' in error && ('path' in error || error.syscall === 'write');
  return isFileError
    ? `Rumo cannot use its data folder. Check --data-dir. (${error.message})`
    : undefined;
}
