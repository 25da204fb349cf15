/** PostgreSQL can store neither a NUL nor half of a surrogate pair. */
export function isStorable(value: string): boolean {
  return value.isWellFormed() && !value.includes('\0');
}

/** For text that nobody can be asked to correct, such as a model's reply or a file's content. */
export function toStorable(value: string): string {
  return value.toWellFormed().replaceAll('\0', '\uFFFD');
}

export function countCodePoints(value: string): number {
  return Array.from(value).length;
}

/** The first `maximum` code points, with an ellipsis when that is not all. */
export function excerpt(value: string, maximum: number): string {
  const kept = Array.from(value.slice(0, maximum * 2))
    .slice(0, maximum)
    .join('');
  return kept.length < value.length ? `${kept}…` : value;
}
