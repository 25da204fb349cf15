import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { root } from './steps/run.js';
import { setUp } from './steps/set-up.js';

setUp();

// npm moved to the project's root, but a relative --data-dir means one from where it was typed.
process.chdir(process.env.INIT_CWD ?? root);
await import(pathToFileURL(path.join(root, 'bin/rumo.js')).href);
