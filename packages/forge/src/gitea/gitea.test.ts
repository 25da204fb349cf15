import { hasGitea, startGitea } from '@rumo/testing';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { failNextJob } from '../../test/gitea-runner.ts';
import { connectForge } from '../index.ts';

describe.skipIf(!hasGitea)('on a real Gitea', () => {
  let gitea, repository, client;

  beforeAll(async () => {
    gitea = await startGitea();
    repository = await gitea.createRepository();
    client = connectForge(repository.forge);
  });
  afterAll(() => gitea?.stop());

  async function open(branch, { files = { [`${branch}.md`]: 'One\n' }, draft = false } = {}) {
    const commit = await repository.push(branch, files);
    const text = { title: 'Add a wick', body: 'It burns longer.', draft };
    return { commit, number: await client.openPullRequest({ ...text, branch, base: 'main' }) };
  }

  test('opens a draft, finds it, and changes only what it is told to', async () => {
    await client.verify();
    expect(await client.findPullRequest('rumo/灯')).toBeNull();
    const { number, commit } = await open('rumo/灯', { draft: true });

    expect(await client.findPullRequest('rumo/灯')).toBe(number);
    expect(await client.readPullRequest(number)).toEqual({
      number,
      url: `${repository.webUrl}/pulls/${number}`,
      state: 'open',
      draft: true,
      title: 'Add a wick',
      body: 'It burns longer.',
      branch: 'rumo/灯',
      commit,
      checks: [],
      comments: [],
    });

    await repository.edit(number, { body: 'Edited there.' });
    await client.updatePullRequest(number, { title: 'Trim it' });
    expect(await repository.pullRequest(number)).toMatchObject({
      draft: true,
      body: 'Edited there.',
    });
    await client.updatePullRequest(number, { draft: false, body: 'Ready.' });
    expect(await repository.pullRequest(number)).toMatchObject({
      draft: false,
      title: 'Trim it',
      body: 'Ready.',
    });

    const again = { branch: 'rumo/灯', base: 'main', title: 'Again', body: '', draft: false };
    await expect(client.openPullRequest(again)).rejects.toThrow('already exists');
    await repository.close(number);
    expect((await client.readPullRequest(number)).state).toBe('closed');
    expect(await client.findPullRequest('rumo/灯')).toBeNull();
  });

  test('reads every page of reviews and comments, with the line that each was about', async () => {
    const { number } = await open('reviewed', { files: { 'README.md': '# Lamp\n' } });
    const commit = await repository.push('reviewed', { 'README.md': 'New\n# Lamp\n' });
    const comments = [
      { path: 'README.md', line: 2, text: 'Why a lamp?' },
      { path: 'README.md', oldLine: 1, text: 'This was fine.' },
    ];
    await repository.review(number, { verdict: 'changes_requested', text: 'No.', comments });
    for (const text of ['a', 'b', 'c', 'd']) {
      await repository.review(number, { text });
      await repository.comment(number, text);
    }
    await repository.review(number, { verdict: 'approved' });
    await repository.asOwner('POST', `/pulls/${number}/reviews`, {
      event: 'PENDING',
      body: 'Unsent',
    });

    const read = (await client.readPullRequest(number)).comments;
    const saying = (words) => read.find(({ text }) => text === words);
    expect(new Set(read.map(({ id }) => id)).size).toBe(12);
    expect(saying('Why a lamp?')).toMatchObject({
      author: 'rui',
      path: 'README.md',
      line: 2,
      side: 'new',
      commit,
      isResolved: false,
    });
    expect(saying('This was fine.')).toMatchObject({ line: 1, side: 'old' });
    expect(saying('No.')).toMatchObject({ verdict: 'changes_requested', isResolved: true });
    expect(saying('')).toMatchObject({ verdict: 'approved', isResolved: false });
  });

  test("reads the newest run of each of the newest commit's checks", async () => {
    const { number, commit } = await open('checked');
    const states = { a: 'failure', b: 'pending', c: 'error', d: 'success' };
    for (const [name, state] of Object.entries(states))
      await repository.setStatus(commit, { name, state, summary: 'Said', url: 'https://ci.test/' });
    await repository.setStatus(commit, { name: 'a', state: 'success' });

    const { checks } = await client.readPullRequest(number);
    expect(checks.map(({ status }) => status)).toEqual(['passed', 'pending', 'failed', 'passed']);
    expect(checks[2]).toMatchObject({ name: 'c', summary: 'Said', url: 'https://ci.test/' });
    expect(await client.readLog(checks[2])).toBeNull();

    const next = await repository.push('checked', { 'more.md': 'Two\n' });
    await repository.setStatus(next, { name: 'c', state: 'error' });
    const later = await client.readPullRequest(number);
    expect(later).toMatchObject({ commit: next, checks: [{ name: 'c' }] });
    expect(checks.map(({ id }) => id)).not.toContain(later.checks[0].id);
  });

  test('reads the log of a failed job of Gitea Actions', async () => {
    const workflow =
      'on: push\njobs:\n  test:\n    runs-on: test\n    steps:\n      - run: npm test\n';
    const { number } = await open('ci', { files: { '.gitea/workflows/ci.yml': workflow } });
    await failNextJob(gitea, repository, ['$ npm test', '\u001b[31mFAIL\u001b[0m wick.test.js']);

    const [check] = (await client.readPullRequest(number)).checks;
    expect(check).toMatchObject({
      status: 'failed',
      url: expect.stringContaining(repository.webUrl),
    });
    expect(await client.readLog(check)).toBe('$ npm test\nFAIL wick.test.js');
  });

  test.for(['merge', 'squash', 'rebase'])(
    'sees a %s, even once the branch is gone',
    async (style) => {
      const { number, commit } = await open(style);
      await repository.merge(number, style);
      await repository.asOwner('DELETE', `/branches/${style}`);

      expect(await client.readPullRequest(number)).toMatchObject({
        state: 'merged',
        branch: style,
        commit,
      });
    },
  );

  test('reads an issue', async () => {
    const text = { title: 'It smokes', body: 'When it is lit.' };
    const issue = await repository.createIssue(text);

    expect(await client.readIssue(issue.number)).toEqual({ ...issue, ...text });
    await expect(client.readIssue(999)).rejects.toMatchObject({ reason: 'refused' });
  });

  test('says what is wrong with a token that is revoked, too narrow or a stranger’s', async () => {
    const verify = (token) => connectForge({ ...repository.forge, token }).verify();
    const narrow = await gitea.createToken(gitea.owner.name, ['write:repository']);

    await expect(verify(narrow.token)).rejects.toThrow('"read:issue" scopes');
    await narrow.revoke();
    await expect(verify(narrow.token)).rejects.toMatchObject({ reason: 'token_refused' });
    const stranger = await gitea.createUser('sara');
    await expect(verify(stranger.token)).rejects.toThrow('may see the repository');
  });

  test('says that Gitea is down, and carries on when it is back', async () => {
    await gitea.stop();
    await expect(client.verify()).rejects.toMatchObject({
      reason: 'unavailable',
      message: expect.stringContaining('Check that it is running'),
    });

    await gitea.start();
    await client.verify();
  });
});
