import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { scratchFolder } from '@rumo/testing';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Sandbox } from './index.ts';

const root = scratchFolder('account');
const script = (command) => `#!/bin/sh\n${command}`;
const [tool, python] = [`${root}/.local/share/uv/tools/lint`, `${root}/.local/share/uv/python`];
const secrets = [
  '.local/share/keyrings/login',
  '.local/share/uv/credentials/tokens',
  'brew/var/database',
  'brew/etc/settings',
  'scripts/notes',
  'checkout/lib/code',
  'checkout/tools/lib/code',
  'bin/private',
  'documents/letter',
  'adopted/bin/build',
];
const files = {
  ...Object.fromEntries(secrets.map((name) => [name, 'a made-up secret'])),
  [`${tool}/pyvenv.cfg`]: '',
  [`${tool}/bin/lint`]: script(`exec ${tool}/bin/python ${tool}/lib/lint`),
  [`${tool}/lib/lint`]: 'linted\n',
  [`${python}/3.12.1/bin/python3.12`]: script(`cat ${python}/3.12.1/lib/os "$1"`),
  [`${python}/3.12.1/lib/os`]: 'python: ',
  'brew/Cellar/pour/1/bin/pour': script(`cat ${root}/brew/opt/hops/lib/hops`),
  'brew/Cellar/hops/2/lib/hops': 'poured\n',
  'scripts/greet': script('echo hello'),
  'checkout/.git/HEAD': '',
  'checkout/bin/wave': script('echo waved'),
  'checkout/tools/bin/nod': script('echo nodded'),
  'bin/wink': script('echo winked'),
  'brew/.git/HEAD': '',
};
const links = {
  '.local/bin/lint': `${tool}/bin/lint`,
  [`${tool}/bin/python`]: `${python}/3.12/bin/python3`,
  [`${python}/3.12`]: '3.12.1',
  [`${python}/3.12.1/bin/python3`]: 'python3.12',
  'brew/bin/pour': '../Cellar/pour/1/bin/pour',
  'brew/opt/hops': '../Cellar/hops/2',
  '.local/bin/greet': '../../scripts/greet',
  '.local/bin/wave': '../../checkout/bin/wave',
  '.local/bin/nod': '../../checkout/tools/bin/nod',
  '.local/bin/wink': '../../bin/wink',
  '.local/bin/build': '../../adopted/bin/build',
  '.local/bin/documents': '../../documents',
  '.local/bin/broken': 'nowhere',
  '.local/bin/loop': 'loop',
};

function inRoot(name) {
  const file = path.resolve(root, name);
  mkdirSync(path.dirname(file), { recursive: true });
  return file;
}
for (const [name, text] of Object.entries(files))
  writeFileSync(inRoot(name), text, { mode: 0o755 });
for (const [name, target] of Object.entries(links)) symlinkSync(target, inRoot(name));

async function run(command) {
  vi.stubEnv('HOME', root);
  onTestFinished(() => void vi.unstubAllEnvs());
  const searchPath = `${root}/.local/bin:${root}/brew/bin:${process.env.PATH}`;
  const [folder, home] = [scratchFolder(), scratchFolder()];
  const access = { folder, home, canWrite: true, network: false, hidden: [`${root}/adopted`] };
  const sandbox = new Sandbox({ searchPath, paths: [], variables: {} });
  return (await sandbox.run(command, access, { isLoose: false })).output;
}

test('a program that is a symlink on the PATH runs, as uv, Homebrew or a person installed it', async () => {
  expect(await run('lint; pour; greet; wave; nod; wink')).toBe(
    'python: linted\npoured\nhello\nwaved\nnodded\nwinked\n',
  );
});

test('its link shows nothing else that lies near it, and nothing that is hidden', async () => {
  const output = await run(`cd ${root}; cat ${secrets.join(' ')}`);
  expect(output.trim().split('\n')).toEqual(
    secrets.map(() => expect.stringContaining('No such file')),
  );
});
