// Seatbelt itself is not run: a script stands in for it, and prints the profile that it is given.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { scratchFolder } from '@rumo/testing';
import { expect, test } from 'vitest';
import { confineWithSandboxRuntime } from './sandbox-runtime.ts';

async function runAsOnMac(command, policy) {
  const seatbelt = `${scratchFolder()}/seatbelt`;
  writeFileSync(seatbelt, '#!/bin/sh\necho "$2"; shift 2; exec "$@"', { mode: 0o755 });
  const nothing = { folder: '/', readable: [], hidden: [], writable: [], readOnly: [] };
  const [shell, flag, script] = await confineWithSandboxRuntime(
    { ...nothing, network: false, ...policy },
    ['sh', '-c', command],
  );
  const withStandIn = script.replace('/usr/bin/sandbox-exec', seatbelt);
  return execFileSync(shell, [flag, withStandIn], { encoding: 'utf8' });
}

test('on macOS, TMPDIR is a folder that exists', async () => {
  const home = scratchFolder("someone's home");
  const temporary = `${home}/.tmp`;
  const output = await runAsOnMac('cd "$TMPDIR" && pwd', { writable: [home], temporary });
  expect(output.trim().split('\n').at(-1)).toBe(temporary);
});

test.each([
  [
    'a command may listen, and connect only to loopback',
    {},
    ['bind (local ip "*:*")', 'inbound (local ip "*:*")', 'outbound (remote ip "localhost:*")'],
  ],
  ["Rumo's own git has no network at all", { isBare: true }, []],
  ['an approved command has all of the network', { network: true }, ['']],
])('on macOS, %s', async (_, policy, allowed) => {
  const rules = (await runAsOnMac('true', policy)).matchAll(/^\(allow network[-*](.*)\)$/gm);
  expect([...rules].map(([, rule]) => rule)).toEqual(allowed);
});
