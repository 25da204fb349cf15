import { expect, test } from 'vitest';
import { chooseOption } from './choose-option.ts';

test.each([
  [true, ['allow_always', 'allow_once', 'reject_once'], 'allow_once'],
  [true, ['reject_once', 'allow_always'], 'allow_always'],
  [false, ['allow_always', 'reject_always', 'reject_once'], 'reject_once'],
  [false, ['allow_always', 'reject_always'], undefined],
])('when allowed is %j, of the options %j the choice is %j', (isAllowed, kinds, chosen) => {
  const options = kinds.map((kind) => ({ kind, optionId: kind, name: kind }));
  expect(chooseOption(options, isAllowed)?.kind).toBe(chosen);
});
