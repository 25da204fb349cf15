import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { z } from 'zod';

const packagesByLicence = z.record(
  z.string(),
  z.array(z.object({ name: z.string(), license: z.string(), paths: z.array(z.string()) })),
);

/** @param {string} folder */
function noticesIn(folder) {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && /^(licen[cs]e|copying|notice)/i.test(entry.name))
    .map(({ name }) => readFileSync(path.join(folder, name), 'utf8').trim());
}

/** The notices of all that the command and the page depend on, since bundling leaves those files behind. */
export function thirdPartyLicences() {
  const projects = ['--filter-prod=@rumo/cli...', '--filter-prod=@rumo/web...'];
  const listing = execFileSync('pnpm', ['licenses', 'list', '--prod', '--json', ...projects], {
    encoding: 'utf8',
  });
  return Object.values(packagesByLicence.parse(JSON.parse(listing)))
    .flat()
    .flatMap(({ name, license, paths }) => [
      `===== ${name} (${license}) =====`,
      ...new Set(paths.flatMap(noticesIn)),
    ])
    .join('\n\n');
}
