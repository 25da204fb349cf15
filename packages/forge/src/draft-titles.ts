import type { PullRequestText } from './forge-client.ts';

type Heading = Pick<PullRequestText, 'title' | 'draft'>;

/** GitLab and Gitea have no field for a draft. They know one by how its title starts. */
export function draftTitles(prefix: string, anyPrefix: RegExp) {
  const read = (title: string): Heading => ({
    title: title.replace(anyPrefix, ''),
    draft: anyPrefix.test(title),
  });
  const write = ({ title, draft }: Heading): string => (draft ? prefix + read(title).title : title);

  /** The title to send for these changes, or `undefined` if they touch neither it nor the draft. */
  async function change(changes: Partial<Heading>, readTitle: () => Promise<string>) {
    if (changes.title === undefined && changes.draft === undefined) return undefined;
    const current = read(await readTitle());
    return write({ title: changes.title ?? current.title, draft: changes.draft ?? current.draft });
  }

  return { read, write, change };
}
