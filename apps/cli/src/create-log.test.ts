import { expect, test, vi } from 'vitest';
import { createLog } from './create-log.ts';

test('an error is logged with its causes, and without whatever else hangs on it', () => {
  const write = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  const cause = Object.assign(new Error('Refused'), { headers: { key: 'sk-made-up' } });
  const err = Object.assign(new Error('Failed', { cause }), { code: 'E1', password: 'made-up' });
  createLog('info').error({ err }, 'It went wrong');
  const [[line]] = write.mock.calls;
  write.mockRestore();

  expect(JSON.parse(line).err).toMatchObject({ message: 'Failed: Refused', code: 'E1' });
  expect(line).not.toContain('made-up');
});
