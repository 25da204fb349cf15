import { expect, test } from 'vitest';
import { withoutMarkup } from './without-markup.ts';

test.each([
  ['## Fuel\n- **36** _hours_, in [the `lantern`](src/a.js)', 'Fuel\n36 hours, in the lantern'],
  ['```js\nburn();\n```', '\nburn();\n'],
  ['`**kwargs` and `__init__`', '**kwargs and __init__'],
  ['user_id_list is 2 * 3 * 4', 'user_id_list is 2 * 3 * 4'],
])('%j reads as %j', (markdown, words) => {
  expect(withoutMarkup(markdown)).toBe(words);
});
