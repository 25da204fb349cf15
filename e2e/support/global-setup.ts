import { rmSync } from 'node:fs';
import { claimScratchRoot, prepareDataFolders } from '@rumo/testing';

export default async function setUp() {
  const scratch = claimScratchRoot();
  await prepareDataFolders();
  return () => rmSync(scratch, { recursive: true, force: true });
}
