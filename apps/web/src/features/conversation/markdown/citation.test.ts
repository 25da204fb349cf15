import { expect, test } from 'vitest';
import { citationInSearch, searchFor } from '../../../navigation/citation-search.ts';
import { citationInText, looksLikeFile, parseCitation, splitCitations } from './citation.ts';

test.each([
  ['src/a.ts:12', { path: 'src/a.ts', line: 12 }],
  ['src/a.ts:12-20', { path: 'src/a.ts', line: 12, endLine: 20 }],
  ['src/a.ts:12:5', { path: 'src/a.ts', line: 12 }],
  ['src/a.ts#L12-L20', { path: 'src/a.ts', line: 12, endLine: 20 }],
  ['app/[id]/my page & more.tsx:3', { path: 'app/[id]/my page & more.tsx', line: 3 }],
  ['CODEOWNERS:2', { path: 'CODEOWNERS', line: 2 }],
  ['C#/Main.cs:2', { path: 'C#/Main.cs', line: 2 }],
  ['Makefile:7', { path: 'Makefile', line: 7 }],
])('%s is a citation, and survives the address bar', (text, citation) => {
  expect(parseCitation(text)).toEqual(citation);
  expect(citationInSearch(new URLSearchParams(searchFor(citation)))).toEqual(citation);
});

test.each([
  '12:30',
  '1/2:3',
  '127.0.0.1:80',
  'docs/guide.md#keys',
  'javascript:alert(1)',
  '//other.example/a.js',
])('%s is not', (text) => {
  expect(parseCitation(text)).toBeNull();
});

test.each(['localhost', 'example.com', 'CODEOWNERS', 'C#/Main.cs', 'I/O错误见src/a.ts'])(
  '%s is a file only if the commit holds it',
  (path) => {
    expect(looksLikeFile(path)).toBe(false);
  },
);

test('a list of lines is one citation for each, unless it follows no file', () => {
  expect(splitCitations('src/a.ts:5,7, 9-12')).toEqual([
    'src/a.ts:5',
    'src/a.ts:7',
    'src/a.ts:9-12',
  ]);
  expect(splitCitations('ports:80,443')).toEqual(['ports:80,443']);
});

test('a citation is found among punctuation', () => {
  expect('See (src/ideação.js:2), C#/Main.cs:2, then b.py:10-12.'.match(citationInText)).toEqual([
    'src/ideação.js:2',
    'C#/Main.cs:2',
    'b.py:10-12',
  ]);
});

test.each([
  'app/[id]/page.tsx:3',
  'app/[[...rest]]/page.tsx:3',
  '[id].tsx:3',
  'app/(auth)/login.tsx:3',
  '(auth)/login.tsx:3',
  'routes/$id.tsx:4',
  'docs/说明.md:3',
])('%s is found whole in running text', (citation) => {
  expect(`See ${citation}, or (${citation}).`.match(citationInText)).toEqual([citation, citation]);
});

test.each([
  '(see src/a.ts:3)',
  '[src/a.ts:3]',
  '(1)src/a.ts:3',
  '见src/a.ts:3。',
  '见src/b.ts和src/a.ts:3',
])('the prose of %s is no part of the path', (text) => {
  expect(text.match(citationInText)).toEqual(['src/a.ts:3']);
});

test.each(['文档/a.md:3', 'app/(my shop)/page.tsx:3'])('the tail of %s is not linked', (text) => {
  expect(text.match(citationInText)).toBeNull();
});
