/** A published package of one file, small enough for a small model to read whole. */
export const smallPackage = 'ms@2.1.3';

/** `expects` is the body of a test that passes once the task is done. */
export const smallTasks = [
  {
    title: 'Make a year 365 days',
    description: 'index.js counts a year as 365.25 days. Make it count 365.',
    expects: `assert.equal(ms('1y'), 365 * 86400000);`,
  },
  {
    title: 'Add a seconds helper',
    description:
      "Add a file seconds.js. It exports one function, which gives a duration in seconds: require('./seconds')('2m') is 120. Use index.js, which gives milliseconds.",
    expects: `assert.equal(require('./seconds')('2m'), 120);`,
  },
  {
    title: 'Accept longer input',
    description:
      'The function parse in index.js gives up on a string of more than 100 characters. Raise that limit to 200.',
    expects: `assert.equal(ms('1' + ' '.repeat(150) + 's'), 1000);`,
  },
  {
    title: 'Release 2.2.0',
    description: 'Change the version in package.json from 2.1.3 to 2.2.0.',
    expects: `assert.equal(require('./package.json').version, '2.2.0');
assert.equal(require('./package.json').name, 'ms');`,
  },
  {
    title: 'Rename the licence file',
    description: 'Rename license.md to LICENSE, and keep its text.',
    expects: `assert.match(fs.readFileSync('LICENSE', 'utf8'), /Permission is hereby granted[^]*OTHER DEALINGS/);
assert.ok(!fs.existsSync('license.md'), 'license.md is still there');`,
  },
  {
    title: 'Throw a TypeError for bad input',
    description:
      'For a value that is neither a string nor a number, index.js throws an Error. Make it throw a TypeError, with the same message.',
    expects: `assert.throws(() => ms(null), { name: 'TypeError', message: /not a non-empty string/ });`,
  },
];

/** It also fails if the package has stopped working. */
export const testOf = ({ expects }) => `const assert = require('node:assert');
const fs = require('node:fs');
const ms = require('./index.js');

assert.equal(ms('2h'), 7200000);
assert.equal(ms(60000, { long: true }), '1 minute');
${expects}
`;
