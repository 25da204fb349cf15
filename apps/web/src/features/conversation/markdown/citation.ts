import type { Citation } from '../../../navigation/citation-search.ts';

/** A path does not begin inside a word or another path, but Chinese leads up to one without a space. */
const start = String.raw`(?:(?<![\p{L}\p{N}_@$./:#+-])(?!(?<=[)\]])[./]|[#+])|(?<=\p{sc=Han})(?=\w))`;
const plain = String.raw`[\p{sc=Latin}\d_@$.#+-]`;
/** Web frameworks name routes like `[id]`, `[[...rest]]` and `(group)`. */
const bracketed = String.raw`(?:\[{1,2}[\w.=-]{1,50}\]{1,2}|\([\w.-]{1,50}\))`;
/** After an extension, such a letter is the sentence going on. */
const otherLetter = String.raw`(?<!\.\w{1,10})(?!\p{sc=Latin})\p{L}`;
const firstName = `(?:${plain}|${bracketed}(?=[./])){0,100}`;
const laterNames = `(?:/(?:/|${plain}|${bracketed}|${otherLetter}){1,300})?`;

/** What may be a citation in running text. `parseCitation` decides. */
export const citationInText = new RegExp(
  String.raw`${start}(?!:)${firstName}${laterNames}:\d+(?:[-–]\d+)?`,
  'gu',
);

const pathAndLines = /^([^:]+?)(?:(?::|#L)(\d{1,7})(?:[-–]L?(\d{1,7})|:\d+)?)?$/;
const fileShape = /\/.*\p{L}|\.\p{L}[\p{L}\d]*$|^\p{Lu}\p{L}+file$/u;
const addressShape = /^\/\/|^[\w.-]+\.(com|org|net|io|dev|local)$|[#?]/;
const sentenceShape = /\p{sc=Han}[a-z]/iu;

/** Whether a path can hardly be anything else. Only the commit can tell `CODEOWNERS:2` from `localhost:3000`. */
export function looksLikeFile(path: string): boolean {
  return fileShape.test(path) && !addressShape.test(path) && !sentenceShape.test(path);
}

/** Reads `path`, `path:12`, `path:12-20`, `path:12:5` or `path#L12`. A time, or an address in digits, is none. */
export function parseCitation(text: string): Citation | null {
  const [, path, line, endLine] = pathAndLines.exec(text) ?? [];
  if (!path || !(line ? /\p{L}/u.test(path) : looksLikeFile(path))) return null;
  return { path, line: Number(line) || undefined, endLine: Number(endLine) || undefined };
}

const pathAndList = /^([^:]+):(\d+(?:[-–]\d+)?(?:, ?\d+(?:[-–]\d+)?){1,20})$/;

/** Makes `a.ts:5,9-12` into `a.ts:5` and `a.ts:9-12`, so that each is checked. */
export function splitCitations(text: string): string[] {
  const [, path, list] = pathAndList.exec(text) ?? [];
  if (!path || !list || !looksLikeFile(path)) return [text];
  return list.split(/, ?/).map((lines) => `${path}:${lines}`);
}

export function linesOf(text: string): string[] {
  return text === '' ? [] : text.replace(/\r?\n$/, '').split(/\r?\n/);
}
