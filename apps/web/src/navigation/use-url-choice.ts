import { useSearchParams } from 'react-router-dom';

/**
 * A choice kept in the address, so it survives a reload and the Back button. The first of `values`
 * is the default, and stands in for anything unknown.
 */
export function useUrlChoice<const Value extends string>(
  name: string,
  values: readonly [Value, ...Value[]],
): [Value, (value: Value) => void] {
  const [search, setSearch] = useSearchParams();
  function choose(value: Value): void {
    // Not `search`, which lags behind a choice made a moment ago.
    const next = new URLSearchParams(location.search);
    if (value === values[0]) next.delete(name);
    else next.set(name, value);
    setSearch(next, { replace: true, preventScrollReset: true });
  }
  return [values.find((value) => value === search.get(name)) ?? values[0], choose];
}
