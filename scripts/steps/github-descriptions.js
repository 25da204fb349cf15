import { existsSync, mkdirSync, rmSync } from 'node:fs';
import path from 'node:path';
import { announce, root, run } from './run.js';

const version = '24.0.0';
const home = path.join(root, '.cache', `github-openapi@${version}`);
const files = ['api.github.com.json', 'ghes-3.17.json'].map((name) => `package/generated/${name}`);

/** The OpenAPI documents of github.com, and of the oldest GitHub Enterprise Server that has one. */
export const gitHubDescriptions = files.map((file) => path.join(home, file));

/** The whole package unpacks to 400 MB, so it is no dependency, and only two of its files are kept. */
export function installGitHubDescriptions() {
  if (gitHubDescriptions.every(existsSync)) return;
  announce("Getting GitHub's description of its API to test against");
  mkdirSync(home, { recursive: true });
  const archive = path.join(home, `octokit-openapi-${version}.tgz`);
  const flags = ['--pack-destination', home, '--ignore-scripts', '--loglevel=error'];
  run('npm', ['pack', `@octokit/openapi@${version}`, ...flags]);
  run('tar', ['-xzf', archive, '-C', home, ...files]);
  rmSync(archive);
}
