import { useRef } from 'react';

/** `randomUUID` does not exist on pages served over plain HTTP. */
export function newIdempotencyKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}

/**
 * Gives a write the same `Idempotency-Key` until it succeeds or its input changes, so trying again
 * after a lost answer cannot do it twice.
 */
export function useIdempotencyKey(): <Result>(
  input: unknown,
  write: (key: string) => Promise<Result>,
) => Promise<Result> {
  const attempt = useRef<{ input: string; key: string }>(null);
  return async (value, write) => {
    const input = JSON.stringify(value);
    if (attempt.current?.input !== input) attempt.current = { input, key: newIdempotencyKey() };
    const result = await write(attempt.current.key);
    attempt.current = null;
    return result;
  };
}
