import { z } from 'zod';
import { parseOrEmpty, type Repository } from './repository.ts';

const scriptNames = ['dev', 'start', 'serve', 'develop'];

/** The servers that Rumo knows, as a script starts them, and the flags that make each listen on `$PORT`. */
const servers: [script: RegExp, flags: string][] = [
  [/^vite( dev| serve)?( -|$)/, '--port $PORT --strictPort'],
  [/^next( dev)?( -|$)/, '--port $PORT --hostname $HOST'],
  [/^(astro|nuxt|nuxi|vitepress|react-router) dev\b/, '--port $PORT'],
  [/^(ng|vue-cli-service|webpack) serve\b/, '--port $PORT'],
  [/^(webpack-dev-server|gatsby develop|docusaurus start|remix vite:dev)\b/, '--port $PORT'],
  [/^react-scripts start$/, ''],
];

const runners = [
  ['pnpm-lock.yaml', 'pnpm run'],
  ['yarn.lock', 'yarn run'],
  ['bun.lock', 'bun run'],
] as const;

const manifestFields = z
  .object({ scripts: z.record(z.string(), z.string()) })
  .catch({ scripts: {} });

/** Flags that are added go to a script's last command. Nothing is said of a script that runs several at once, or names its own port. */
function flagsFor(script: string): string | undefined {
  const last = script.split('&&').at(-1)?.trim() ?? '';
  if (/[&|;]| (--port|-p)\b/.test(last)) return undefined;
  return servers.find(([pattern]) => pattern.test(last))?.[1];
}

export async function suggestPreview({ files, read }: Repository): Promise<string | null> {
  const { scripts } = manifestFields.parse(parseOrEmpty(JSON.parse, await read('package.json')));
  const runner = runners.find(([lockfile]) => files.has(lockfile))?.[1];
  for (const name of scriptNames) {
    const flags = flagsFor(scripts[name] ?? '');
    if (flags === undefined) continue;
    // Only npm keeps flags for itself unless they follow `--`.
    const words = runner ? [runner, name, flags] : ['npm run', name, flags && `-- ${flags}`];
    return words.join(' ').trim();
  }
  return null;
}
