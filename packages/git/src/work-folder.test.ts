import { createHook } from 'node:async_hooks';
import { existsSync, writeFileSync } from 'node:fs';
import { scratchFolder } from '@rumo/testing';
import { expect, test } from 'vitest';
import { removeFolder } from './work-folder.ts';

test("removing a folder does not fill Node's queue for the disk, which every request shares", async () => {
  const [folder, files] = [scratchFolder(), 200];
  for (let name = 0; name < files; name += 1) writeFileSync(`${folder}/${name}`, '');
  let queued = 0;
  const hook = createHook({ init: (_, type) => void (queued += Number(type.startsWith('FSREQ'))) });

  hook.enable();
  await removeFolder(folder).finally(() => hook.disable());
  expect(existsSync(folder)).toBe(false);
  expect(queued).toBeLessThan(files);
});
