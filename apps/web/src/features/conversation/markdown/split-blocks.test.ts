import fc from 'fast-check';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import ReactMarkdown from 'react-markdown';
import remarkGfm from 'remark-gfm';
import { expect, test } from 'vitest';
import { splitBlocks } from './split-blocks.ts';

const html = (text) =>
  renderToStaticMarkup(
    createElement(ReactMarkdown, { remarkPlugins: [remarkGfm] }, text),
  ).replaceAll('\n', '');

const pieces = [
  'Words with [a link][1].',
  '# A heading',
  '- One\n- Two',
  '1. First\n\n   More of it\n\n2. Second',
  '1. Run\n   ```sh\n   a\n\n   b\n   ```',
  '- ```\n  a\n  ```',
  '```js\none();\n\ntwo();\n```',
  '````md\n```\n\ninner\n```\n\nouter\n````',
  '~~~\n```\n\nx\n~~~',
  '```py\ndef f():\n    ```\n\npass\n```',
  '```inline``` code',
  '    indented',
  '> Quoted',
  '| a | b |\n|---|---|\n| 1 | 2 |',
  '[1]: https://example.com',
];

test('paragraphs are cut apart, and code that is still being written is not', () => {
  expect(splitBlocks('One\n\nTwo\n\n```\na\n\nb')).toEqual(['One\n', 'Two\n', '```\na\n\nb']);
});

test('the pieces of a reply, at any point of its writing, render as the whole does', () => {
  fc.assert(
    fc.property(
      fc.array(fc.constantFrom(...pieces), { maxLength: 6 }),
      fc.nat(40),
      (chosen, unwritten) => {
        const text = chosen.join('\n\n').slice(0, -unwritten || undefined);
        expect(splitBlocks(text).map(html).join('')).toBe(html(text));
      },
    ),
    { seed: 5, numRuns: 200 },
  );
});
