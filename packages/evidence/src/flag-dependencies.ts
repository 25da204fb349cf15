import type { Flag } from '@rumo/contract';
import type { ChangedLine, ChangedLines } from '@rumo/git';
import { type Inspection, linesOf, toFlag } from './inspection.ts';
import { findChangedEntries, isPackageJson, linesNaming } from './package-json.ts';

const sections = [
  'dependencies',
  'devDependencies',
  'optionalDependencies',
  'peerDependencies',
  'overrides',
  'resolutions',
];

/** Manifests, each with the lines of it that name a dependency. */
const manifests: [file: RegExp, line: RegExp][] = [
  [/(^|\/)(requirements|constraints)([\w.-]*|\/[\w.-]+)\.(txt|in)$/, /^[^#\s]/],
  [
    /(^|\/)(pyproject\.toml|Pipfile|Cargo\.toml|setup\.(py|cfg))$/,
    /^["']?[\w.-]+(\[.*\])?\s*[<>=~!]=\s*\d|^"[a-z][\w-]+",?$|^\[[\w-]*dependencies\.|^(?!(version|edition|rust-version|resolver|requires-python|python\w*|minversion)\b)[\w-]+\s*=\s*("[\^~<>=]*\d|"\*"|\{.*\b(version|git)\b)|^(dependencies|install_requires)\s*=\s*\[\s*["']/,
  ],
  [/(^|\/)go\.mod$/, /\sv\d|^replace\b/],
  [/(^|\/)(Gemfile|[\w-]+\.gemspec)$/, /^(gem|source)\b|add_\w*dependency/],
  [
    /(^|\/)pom\.xml$/,
    /<(dependency|artifactId|[\w.-]+\.version)>|^ {5,}<version>|^\t{2,}<version>/,
  ],
  [/(^|\/)(build\.gradle(\.kts)?|libs\.versions\.toml)$/, /["'][\w.-]+:[\w.-]+|^[\w-]+\s*=\s*"\d/],
  [/^\.gitmodules$/, /^url\b/],
];

const lockfiles =
  /(^|\/)(package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|(yarn|bun|Cargo|poetry|uv|Pipfile|Gemfile)\.lock|go\.sum)$/;
/** A lockfile also changes when the project's own packages do. Only what is fetched has one of these. */
const fetched =
  /\b(integrity|checksum|sha256|sha512|h1:|tarball)|resolved"?:? "(https?|git)|^\s+[\w-]+ \(\d/;

export function isLockfile(path: string): boolean {
  return lockfiles.test(path);
}

function isOwnPackage(version: unknown): boolean {
  return (
    version === undefined || (typeof version === 'string' && /^(workspace|catalog):/.test(version))
  );
}

async function findLines(inspection: Inspection, file: ChangedLines): Promise<ChangedLine[]> {
  if (isPackageJson(file.path)) {
    const changed = await findChangedEntries(inspection, file, sections);
    return linesNaming(
      file,
      changed.filter(({ before, after }) => !isOwnPackage(before) || !isOwnPackage(after)),
    );
  }
  const [, pattern] = manifests.find(([name]) => name.test(file.path)) ?? [];
  return linesOf(file).filter(
    ({ text }) => pattern && (pattern.test(text.trim()) || pattern.test(text)),
  );
}

/** A lockfile follows its manifest, so it is flagged only where it has changed alone. */
export async function flagDependencies(inspection: Inspection): Promise<Flag[]> {
  const flags: Flag[] = [];
  for (const file of inspection.files) {
    const lines = await findLines(inspection, file);
    if (lines.length > 0) flags.push(toFlag('dependency_changed', file, lines));
  }
  if (flags.length > 0) return flags;
  return inspection.files
    .filter(({ path }) => isLockfile(path))
    .map((file) =>
      toFlag(
        'dependency_changed',
        file,
        file.added.filter(({ text }) => fetched.test(text)),
      ),
    )
    .filter(({ lines }) => lines.length > 0);
}
