import { checkCode } from './steps/check-code.js';
import { installGitHubDescriptions } from './steps/github-descriptions.js';
import { announce, run } from './steps/run.js';
import { setUp } from './steps/set-up.js';
import { ensurePrograms } from './steps/system-programs.js';

// What has changed is what differs from this commit.
const [since = 'HEAD'] = process.argv.slice(2);

setUp();
ensurePrograms(['sandbox']);
installGitHubDescriptions();
checkCode();
announce(`The tests that import what has changed since ${since}`);
run('vitest', ['run', `--changed=${since}`, '--exclude=**/coding-agents.test.ts']);
