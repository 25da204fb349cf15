import type { ChangedFile } from '@rumo/contract';
import { useMemo } from 'react';
import { useSignedIn } from '../../../signed-in/use-signed-in.ts';
import { Stored, useStored } from '../../../storage/stored.ts';

/** For each task or workstream, the latest first, the fingerprints of the files that were viewed. */
type Marks = [id: string, fingerprints: number[]][];

const diffsRemembered = 50;

/** FNV-1a, since `crypto.subtle` does not exist on pages served over plain HTTP. */
function hash(text: string): number {
  let sum = 0x811c9dc5;
  for (let index = 0; index < text.length; index += 1)
    sum = Math.imul(sum ^ text.charCodeAt(index), 0x01000193);
  return sum;
}

/** Without a patch there is no telling whether a file has changed, so every new commit counts as a change. */
function fingerprintOf({ path, mode, patch, omitted }: ChangedFile, commit: string): number {
  return hash([path, mode, omitted ? commit : patch].join('\n'));
}

export interface Viewed {
  paths: ReadonlySet<string>;
  set: (path: string, isViewed: boolean) => void;
}

/** Which files the person has marked as viewed, in this browser. A mark holds only while its file's change stays the same. */
export function useViewed(id: string, commit: string, files: ChangedFile[]): Viewed {
  const { me } = useSignedIn();
  const stored = useMemo(() => new Stored<Marks>(`${me.id} viewed`, []), [me.id]);
  const marks = useStored(stored);
  const fingerprints = useMemo(
    () => new Map(files.map((file) => [file.path, fingerprintOf(file, commit)])),
    [files, commit],
  );

  return useMemo(() => {
    const own = new Set(marks.find(([each]) => each === id)?.[1]);
    const paths = new Set(
      [...fingerprints].filter(([, print]) => own.has(print)).map(([path]) => path),
    );
    function set(path: string, isViewed: boolean): void {
      const print = fingerprints.get(path);
      if (print === undefined) return;
      const rest = [...own].filter((each) => each !== print);
      const others = marks.filter(([each]) => each !== id).slice(0, diffsRemembered - 1);
      stored.set([[id, isViewed ? [...rest, print] : rest], ...others]);
    }
    return { paths, set };
  }, [id, marks, fingerprints, stored]);
}
