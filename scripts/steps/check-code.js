import { announce, run } from './run.js';

/** Checks the source's types, and lints and checks the format of everything. */
export function checkCode() {
  announce('Types');
  run('turbo', ['run', 'typecheck', '--output-logs=errors-only']);
  run('tsc', []);
  announce('Lint');
  run('npm', ['run', '--silent', 'lint']);
  announce('Format');
  run('oxfmt', ['--check']);
}
