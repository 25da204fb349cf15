export interface RawChange {
  /** git's letter, such as `A` for added. */
  status: string;
  path: string;
  /** Of a renamed file. */
  oldPath: string | null;
  /** Zeros stand for the side that has no file. */
  oldMode: string;
  mode: string;
  oldBlob: string;
}

/** Reads what git's diff commands print with `--raw -z`. */
export function parseRawDiff(output: string): RawChange[] {
  const fields = output.split('\0').values();
  const next = (): string => fields.next().value ?? '';
  const changes: RawChange[] = [];
  for (let header = next(); header !== ''; header = next()) {
    const [oldMode = '', mode = '', oldBlob = '', , score = ''] = header.slice(1).split(' ');
    const status = score.charAt(0);
    const oldPath = status === 'R' ? next() : null;
    changes.push({ status, oldPath, path: next(), oldMode, mode, oldBlob });
  }
  return changes;
}
