/** The fields of `after` whose values are not those of `before`. */
export function changesBetween<After extends object>(before: object, after: After): Partial<After> {
  const known = new Map<string, unknown>(Object.entries(before));
  return Object.fromEntries(
    Object.entries(after).filter(
      ([name, value]) => JSON.stringify(value) !== JSON.stringify(known.get(name)),
    ),
  ) as Partial<After>;
}
