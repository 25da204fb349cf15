import { expect, test } from 'vitest';
import { blockers as english } from './en/failures.ts';
import { causeOf } from './failure-words.ts';
import { blockers as portuguese } from './pt-BR/failures.ts';
import { blockers as chinese } from './zh-CN/failures.ts';

test.each([
  [/retry/i, english, 'The model sent an empty reply.'],
  [/tente (novamente|de novo)/i, portuguese, 'O modelo enviou uma resposta vazia.'],
  [/重试/, chinese, '模型的回复为空。'],
])('no cause says %s, since it is shown where there is no such button', (retry, all, empty) => {
  expect(causeOf(all.empty_reply)).toBe(empty);
  expect(Object.values(all).map(causeOf).join('\n')).not.toMatch(retry);
});
