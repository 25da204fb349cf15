import { rmSync } from 'node:fs';
import { claimScratchRoot } from '@rumo/testing';

export default function setUp() {
  const scratch = claimScratchRoot();
  return () => rmSync(scratch, { recursive: true, force: true });
}
