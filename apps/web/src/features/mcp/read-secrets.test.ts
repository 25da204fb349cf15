import { expect, test } from 'vitest';
import { readSecrets } from './read-secrets.ts';

test('secrets are read as people paste them, and a bare value is refused', () => {
  const pasted = '# Mine\nexport A="b=c"\n\nAuthorization: Bearer x:y\n  "URL": "https://d/",\n';
  expect(readSecrets(pasted)).toEqual({ A: 'b=c', Authorization: 'Bearer x:y', URL: 'https://d/' });
  expect(readSecrets('made-up-token')).toBeNull();
});
