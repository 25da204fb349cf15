import { gitFailure, tryGit } from './run-git.ts';
import { repositoryPath, type Snapshot } from './snapshot.ts';

export interface Match {
  path: string;
  line: number;
  text: string;
}

const maxOutputBytes = 1024 * 1024;

/** Lines of text files that hold `query`, in any letter case. */
export async function searchFiles(
  { clone, commit, signal }: Snapshot,
  { query, under = '.', regex = false }: { query: string; under?: string; regex?: boolean },
): Promise<{ matches: Match[]; truncated: boolean }> {
  const flags = ['-I', '--null', '--line-number', '--ignore-case', regex ? '-E' : '-F'];
  const result = await tryGit(
    [`--git-dir=${clone}`, 'grep', ...flags, '-e', query, commit, '--', repositoryPath(under)],
    { signal, maxBytes: maxOutputBytes },
  );
  const foundNothing = result.exitCode === 1;
  if (result.exitCode !== 0 && !foundNothing && !result.truncated) throw gitFailure(result);

  const matches = result.stdout
    .split('\n')
    .map((record) => record.split('\0'))
    .filter((fields) => fields.length >= 3)
    .map(([name = '', line, text = '']) => ({
      path: name.slice(commit.length + 1),
      line: Number(line),
      text,
    }));
  return { matches, truncated: result.truncated };
}
