import { useEffect, useState } from 'react';

/** `value`, once it has stood still for a moment. */
export function useDebounced<Value>(value: Value, ms = 120): Value {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), ms);
    return () => clearTimeout(timer);
  }, [value, ms]);
  return settled;
}
