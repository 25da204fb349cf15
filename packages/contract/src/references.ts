/** A hashtag in running text. After a letter or a slash it is the end of an address, or of a longer word. */
export const hashtagInText = /(?<![\w/&#])[#＃]([\da-f]{8})(?!\w)/giu;

/** `@path`, or `@"a path"`. After a letter it is an email address. Chinese goes on after an extension without a space. */
const fileInText =
  /(?<![\w.])[@＠](?:"([^"\n]+)"(:\d+(?:-\d+)?)?|([^\s"`，。、；：？！@]+?\.[a-z\d]+(?=\p{sc=Han})|[^\s"`，。、；：？！]+))/gu;

/** A pasted link to a session. */
const sessionAddress = /\/s\/#?([\da-f]{8})(?![\w.-]\w|\w)/giu;

/** The page of an issue on GitHub, GitLab or Gitea. */
const issueAddress = /https?:\/\/[^\s<>"]{1,500}?\/(?:issues|work_items)\/\d{1,9}(?!\w)/gi;

export function findIssueUrls(text: string): string[] {
  return [...new Set(text.match(issueAddress))];
}

export function mentionFile(path: string): string {
  return findReferences(`@${path}`).paths[0] === path && /[\p{L}\p{N}]$/u.test(path)
    ? `@${path}`
    : `@"${path}"`;
}

export function findTags(text: string): string[] {
  const found = [...text.matchAll(hashtagInText), ...text.matchAll(sessionAddress)];
  return [...new Set(found.map(([, tag = '']) => tag.toLowerCase()))];
}

export interface FileMention {
  path: string;
  /** From `@path:12` or `@path:12-20`. */
  lines?: { first: number; last: number };
}

export function findFileMentions(text: string): FileMention[] {
  return Array.from(text.matchAll(fileInText), ([, quoted, afterQuoted = '', bare = '']) => {
    const ending = /(?::(\d+)(?:-(\d+))?|['’]s)?[.,;:!?)'’]{0,5}$/;
    const [, first, last = first] = ending.exec(quoted ? afterQuoted : bare) ?? [];
    const path = quoted ?? bare.replace(ending, '');
    return first ? { path, lines: { first: Number(first), last: Number(last) } } : { path };
  }).filter(({ path }) => path !== '');
}

export function mentionLines({ path, lines }: FileMention): string {
  if (!lines) return mentionFile(path);
  const { first, last } = lines;
  return `${mentionFile(path)}:${first}${last > first ? `-${last}` : ''}`;
}

/** The sessions and the files that a text may refer to. Whether they exist is for the caller to find out. */
export function findReferences(text: string): { tags: string[]; paths: string[] } {
  const paths = findFileMentions(text).map(({ path }) => path);
  return { tags: findTags(text), paths: [...new Set(paths)] };
}

const code = /(```|~~~)[^]*?(?:\1|$)|(``?).+?\2/g;
const fileShape = /\.\p{L}[\p{L}\d]*$|^\.{0,2}\//u;

/** The references that were surely meant as such. The rest may be annotations, packages, or colours in pasted code. */
export function findSureReferences(text: string): { tags: string[]; paths: string[] } {
  const prose = text.replace(code, ' ');
  const { tags, paths } = findReferences(prose);
  return {
    tags,
    paths: paths.filter((path) => fileShape.test(path) || prose.includes(`"${path}"`)),
  };
}
