import { excerpt } from '@rumo/contract';
import { findUnsearchable, type Match, type Search } from '@rumo/git';
import { z } from 'zod';
import { noSuchPath } from './list-files.ts';
import { nameSome } from './name-some.ts';
import type { Repository } from './repository.ts';
import { defineTool, linesThatFit, shortText } from './tool.ts';

export const maxMatches = 100;
const maxCharacters = 200;

function describeMatch({ path, line, text, offset }: Match): string {
  const start = text.trim().length > maxCharacters ? Math.max(0, offset - maxCharacters / 4) : 0;
  const part = excerpt(text.slice(start).trim(), maxCharacters);
  return `${path}:${line}: ${start > 0 ? '…' : ''}${part}`;
}

export function showMatches(matches: Match[], areCutShort: boolean): string[] {
  const shown = linesThatFit(matches.slice(0, maxMatches).map(describeMatch));
  return areCutShort || shown.length < matches.length
    ? [...shown, '[There are more matches. Narrow the query or the path.]']
    : shown;
}

/** A miss says where the search could not look, so that the model does not take it for a fact. */
async function describeMiss(
  repository: Repository,
  search: Search & { under: string },
  skippedIgnored = false,
): Promise<string> {
  const { query, under, regex } = search;
  if (under !== '.' && (await repository.list(under)).length === 0)
    throw await noSuchPath(repository, under);
  const { submodules, lfs, utf16, notUtf8 } = await findUnsearchable(
    await repository.takeSnapshot(),
    search,
  );
  const looksLikeRegex = !regex && /\||\\[bdsw.(]|\.[*+]|^\^|\$$/.test(query);
  const caveats = [
    ...nameSome('Not searched, as they are submodules', submodules),
    ...nameSome('Not searched, as they are stored in Git LFS', lfs),
    ...nameSome('Not searched, as they are UTF-16; read_file reads them', utf16),
    ...nameSome('Not UTF-8, so only ASCII is found in them', notUtf8),
    ...(skippedIgnored
      ? ['[Files that git ignores were not searched. To search some, give their folder as path.]']
      : []),
    ...(looksLikeRegex ? ['[The query was taken as plain text. For a pattern, set regex.]'] : []),
  ];
  return caveats.length > 0
    ? ['Nothing was found in what was searched.', ...caveats].join('\n')
    : 'No line matches.';
}

export const searchInput = z.object({
  query: shortText.trim().min(1),
  path: shortText.optional().describe('Search only this folder or file'),
  regex: z.boolean().optional().describe('Treat the query as a regular expression'),
});

export const searchTool = defineTool({
  description:
    'Find the lines that hold some text, in any letter case. Use one word or identifier, not a sentence.',
  input: searchInput,
  effect: 'read',
  async run(repository: Repository, { query, path, regex }) {
    const search = { query, regex, under: await repository.locate(path) };
    const { matches, binaryMatches, truncated, skippedIgnored } = await repository.search(search);
    const shown = showMatches(matches, truncated);
    shown.push(...nameSome('These match too, but git takes them for binary', binaryMatches));
    return shown.join('\n') || describeMiss(repository, search, skippedIgnored);
  },
});
