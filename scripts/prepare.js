import path from 'node:path';
import { setUp } from './steps/set-up.js';

// npm runs this to pack, to install from git, and after `npm install` in a clone. pnpm runs it after
// its own installs, which need no build. The user agent cannot tell them apart: npm inherits pnpm's.
const isUnderPnpm = path.basename(process.env.npm_execpath ?? '').startsWith('pnpm');

if (!isUnderPnpm) setUp();
