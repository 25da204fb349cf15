import { announce, run } from './run.js';

/** Checks the source's types, and lints and checks the format of everything. The build has checked the web app's types. */
export function checkCode() {
  announce('Types');
  run('tsc', []);
  announce('Lint');
  run('npm', ['run', '--silent', 'lint']);
  announce('Format');
  run('oxfmt', ['--check']);
}
