import { initClone } from './clone.ts';
import { git } from './run-git.ts';

function sized(text: string): string {
  return `data ${Buffer.byteLength(text)}\n${text}`;
}

/** Makes a bare repository whose `main` has one commit, holding `files`. */
export async function createRepository(
  clone: string,
  files: Record<string, string>,
): Promise<void> {
  await initClone(clone);

  const commit = [
    'commit refs/heads/main',
    'committer Rumo <rumo@localhost> now',
    sized('Start the project\n'),
    ...Object.entries(files).map(([name, text]) => `M 100644 inline ${name}\n${sized(text)}`),
  ];
  await git(clone, ['fast-import', '--quiet', '--date-format=now'], {
    input: `${commit.join('\n')}\n`,
  });
}
