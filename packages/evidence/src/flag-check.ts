import type { Flag } from '@rumo/contract';
import type { ChangedLines } from '@rumo/git';
import { type Inspection, linesOf, toFlag } from './inspection.ts';
import { findChangedEntries, isPackageJson, linesNaming, readPackageJson } from './package-json.ts';

const ci =
  /^(\.github\/(workflows|actions)|\.gitea\/workflows|\.forgejo\/workflows|\.circleci|\.buildkite|\.woodpecker|\.ci)\/|^(\.gitlab-ci\.yml|\.travis\.yml|\.drone\.yml|azure-pipelines\.yml|Jenkinsfile)$/;
const testRunner =
  /(^|\/)((vitest|jest|playwright|cypress|ava|karma)\.(config|conf|workspace)\.\w+|\.mocharc\.\w+|pytest\.ini|\.rspec|nextest\.toml)$/;

/** Files that decide what a tool does, if the check runs that tool. */
const toolFiles: [tool: RegExp, files: RegExp][] = [
  [/\bmake\b/, /^(GNU)?[Mm]akefile$/],
  [/\bjust\b/, /^[Jj]ustfile$/],
  [/\b[tn]ox\b/, /^(tox\.ini|noxfile\.py)$/],
  [/\brake\b/, /^Rakefile$/],
  [/\btsc\b/, /(^|\/)tsconfig[\w.-]*\.json$/],
  [/\b(eslint|oxlint|biome)\b/, /(^|\/)(\.?(es|ox)lint(rc|\.config|ignore)[\w.]*|biome\.jsonc?)$/],
  [
    /\b(ruff|flake8|mypy|rubocop|golangci-lint)\b/,
    /^\.?(ruff|flake8|mypy|rubocop|golangci)(\.\w+)?$/,
  ],
];

/** In files that hold much else, the lines that choose which tests run. */
const sharedFiles =
  /(^|\/)(pyproject\.toml|setup\.cfg|tox\.ini|conftest\.py|pom\.xml|build\.gradle(\.kts)?|\.npmrc|vite\.config\.\w+|Cargo\.toml)$/;
const choosesTests =
  /\b(addopts|testpaths|norecursedirs|python_files|collect_ignore\w*|pytest_collection_modifyitems|skipTests|testFailureIgnore|ignoreFailures|excludeTestsMatching|autotests|script-shell|ignore-scripts|passWithNoTests)\b|\bexclude\b.*\b(test|spec)/;

function wordsOf(command: string): string[] {
  return command.split(/[\s;&|()'"]+/).map((word) => word.replace(/^\.\//, ''));
}

/** The check's command and every script of the root's package.json that it leads to, with their names. */
async function followScripts({
  clone,
  baseCommit,
  checkCommand,
}: Inspection): Promise<{ names: Set<string>; commands: string[] }> {
  const scripts = (await readPackageJson(clone, baseCommit, 'package.json'))('scripts');
  const commands = checkCommand === null ? [] : [checkCommand];
  const names = new Set<string>();
  for (const command of commands) {
    if (!/\b(npm|pnpm|yarn|bun|turbo|run-[sp])\b|--run\b/.test(command)) continue;
    for (const name of wordsOf(command).flatMap((word) => [word, `pre${word}`, `post${word}`])) {
      const script = scripts[name];
      if (!names.has(name) && typeof script === 'string') commands.push(script);
      names.add(name);
    }
  }
  return { names, commands };
}

/** Whether the change touches what decides if the check, or CI, passes. */
export async function flagCheck(inspection: Inspection): Promise<Flag[]> {
  const { names, commands } = await followScripts(inspection);
  const named = new Set(commands.flatMap(wordsOf));
  const used = toolFiles.filter(([tool]) => commands.some((command) => tool.test(command)));

  function isBehindCheck({ path, status }: ChangedLines): boolean {
    if (ci.test(path) || testRunner.test(path)) return true;
    // A new package needs such files of its own, and they loosen nothing.
    if (used.some(([, files]) => files.test(path)))
      return status !== 'added' || !path.includes('/');
    // `grep -q done notes.txt` names a file that is the work, and not a part of the check.
    return named.has(path) && status !== 'added' && !inspection.isTest(path) && isScript(path);
  }

  const flags: Flag[] = [];
  for (const file of inspection.files) {
    let lines = sharedFiles.test(file.path)
      ? linesOf(file).filter(({ text }) => choosesTests.test(text))
      : [];
    if (isPackageJson(file.path) && file.status === 'modified') {
      const scripts = (await findChangedEntries(inspection, file, ['scripts'])).filter(({ name }) =>
        names.has(name),
      );
      lines = linesNaming(file, [
        ...scripts,
        ...(await findChangedEntries(inspection, file, ['jest', 'mocha', 'ava'])),
      ]);
    }
    if (isBehindCheck(file)) flags.push(toFlag('check_changed', file, linesOf(file)));
    else if (lines.length > 0) flags.push(toFlag('check_changed', file, lines));
  }
  return flags;
}

function isScript(path: string): boolean {
  return /(^|\/)[^./]+$|\.(sh|bash|[cm]?[jt]s|py|rb)$/.test(path);
}
