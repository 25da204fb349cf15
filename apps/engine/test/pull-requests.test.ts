import { eventually, hasGitea, startGitea, writeFile } from '@rumo/testing';
import { afterAll, describe, expect, test } from 'vitest';
import { building, done, overwrite } from './building.ts';
import { startWithEngine } from './harness.ts';

const { rumo, model, connect } = await startWithEngine();
const { admin } = rumo;
const { written, merged } = building(model);
await connect();

describe.runIf(hasGitea)('on a real Gitea', async () => {
  const gitea = hasGitea && (await startGitea());
  afterAll(() => gitea.stop());

  async function connected({ files, token = gitea.owner.token } = {}) {
    const repository = await gitea.createRepository({ files });
    const project = await rumo.project({
      source: repository.cloneUrl.replace('//', `//x:${gitea.owner.token}@`),
    });
    await admin.must('PUT', `${project.route}/forge`, { type: 'gitea', token });
    return { repository, project, session: await project.activate() };
  }

  async function proposed(options?, edits = {}) {
    const { repository, project, session } = await connected(options);
    const workstream = await project.workstream('Lights');
    await merged(
      workstream,
      'Lamp',
      { 'lamp.txt': 'one\ntwo\nthree\n' },
      done('Add a lamp\n\nIt was dark.'),
    );
    const opened = await workstream.post('pull-request', edits);
    const afresh = () => admin.must('GET', `${workstream.route}/pull-request`);
    const send = async () => (await admin.post(`${workstream.route}/pull-request`)).body;
    return { repository, project, session, workstream, opened, afresh, send };
  }

  test("an issue's URL becomes one pull request that links it and follows the template, and the token stays in the API", async () => {
    const template = '## Description\n<!-- Say why. -->\n\n## Testing\n\n- [ ] I ran it\n';
    const { repository, project, session } = await connected({
      files: {
        '.gitea/PULL_REQUEST_TEMPLATE.md': template,
        check: '! test -e test || { test -e lamp.txt || { sleep 2; false; }; }',
      },
    });
    await project.set({ checkCommand: 'sh check' });
    const issue = await repository.createIssue({
      title: `It is dark ${session.hashtag}`,
      body: 'The hall has no lamp.',
    });
    const elsewhere = await (
      await gitea.createRepository({})
    ).createIssue({ title: 'Private', body: 'Not theirs.' });
    model.script([
      writeFile('lamp.txt', 'lamp\n'),
      writeFile('test/lamp', ''),
      done('Add a lamp\n\nThe hall was dark.'),
    ]);

    const built = await admin.must('POST', `${session.route}/build`, {
      text: `${elsewhere.url} ${issue.url}`,
    });
    const task = rumo.task(built.task);
    await task.reaches('in_review');
    const [one, twin] = await Promise.all([task.post('ship'), task.post('ship')]);

    expect(await task.payloads('turn.references_attached')).toMatchObject([
      { references: [{ name: issue.url }] },
    ]);
    const told = JSON.stringify(model.requests);
    expect([told.includes('The hall has no lamp.'), told.includes('Not theirs.')]).toEqual([
      true,
      false,
    ]);
    expect(one).toMatchObject({
      branch: 'rumo/add-a-lamp',
      pullRequest: { number: twin.pullRequest.number, state: 'open' },
    });
    expect(await repository.asOwner('GET', '/pulls')).toMatchObject([
      {
        title: 'Add a lamp',
        body: `Closes #${issue.number}\n\n## Description\n\nThe hall was dark.\n\n<!-- Say why. -->\n\n## Testing\n\n\`sh check\` passed on ${one.commit}.\n\nRumo flags nothing at ${one.commit}.\n\n- [ ] I ran it\n\n## Tasks\n\n- Add a lamp\n  - With only its test files applied, the check failed.\n\n---\n\nAI agents wrote this change in Rumo, with \`scripted\`.`,
      },
    ]);
    const seen = [
      told,
      await admin.must('GET', project.route),
      await session.events(),
      await rumo.sql('SELECT * FROM projects'),
    ];
    expect(JSON.stringify(seen)).not.toContain(gitea.owner.token);

    await repository.merge(one.pullRequest.number, 'squash');
    await eventually(
      async () => (await repository.asOwner('GET', `/issues/${issue.number}`)).state === 'closed',
      'the issue to close',
    );
  });

  test('feedback waits under Needs you, becomes one task with its lines, and the fix updates the same pull request', async () => {
    const { repository, project, session, workstream, opened, afresh } = await proposed();
    const needs = async () =>
      (await admin.must('GET', '/needs-you')).items.find((need) => need.session.id === session.id)
        ?.workstreams;
    const other = await project.open('consultiva');
    await other.note('For members only');
    await repository.review(opened.number, {
      verdict: 'changes_requested',
      text: 'Nearly.',
      comments: [{ path: 'lamp.txt', line: 2, text: `Spell it as a digit. See ${other.hashtag}` }],
    });
    await repository.comment(opened.number, 'Thanks!');
    await repository.setStatus(opened.commit, {
      name: 'lint',
      state: 'failure',
      summary: 'Words found',
    });
    model.scriptEach({
      [`Address feedback on #${opened.number}`]: [
        overwrite('lamp.txt', 'one\n2\nthree\n'),
        done('Use a digit'),
      ],
    });

    await eventually(async () => (await needs())?.[0].failedChecks === 1, 'the poll');
    expect(await needs()).toMatchObject([{ id: workstream.id, comments: 3 }]);
    expect(model.requests).toEqual([]);
    const thanks = (await afresh()).comments.find(({ text }) => text === 'Thanks!');
    await workstream.post('dismiss-feedback', { ids: [thanks.id] });

    const made = await workstream.post('address-feedback');
    for (const part of [
      'lamp.txt:2',
      '> 2 | two',
      'Spell it as a digit.',
      'The check "lint" failed. Words found',
    ])
      expect(made.description).toContain(part);
    expect(made.description).not.toContain('Thanks!');
    expect((await admin.post(`${workstream.route}/address-feedback`)).body.code).toBe(
      'no_feedback',
    );
    const task = rumo.task(made);
    await task.reaches('in_review');
    expect(JSON.stringify(model.requests)).not.toContain('For members only');

    const { pullRequest, commit } = await task.post('ship');
    expect(pullRequest.number).toBe(opened.number);
    expect(pullRequest.body).toContain('- Use a digit');
    await eventually(async () => (await afresh()).commit === commit, 'the new head');
    expect(await needs()).toBeUndefined();
  });

  test('a pull request is offered as a ref, and a question about its link is given its words and its change', async () => {
    const { project, opened } = await proposed({}, { title: 'Light it', body: 'It was dark.' });
    const { items } = await admin.must('GET', `${project.route}/refs?q=light`);
    expect(items.map(({ kind, title }) => `${kind} ${title}`)).toContain('pull Light it');

    model.always('Fine.');
    const turn = await (
      await project.open('consultiva')
    ).ask('Explain', { ref: `${opened.url}/files` });
    expect(turn.payloads('turn.started')).toMatchObject([
      { branch: 'pull:1', commit: opened.commit },
    ]);
    expect(turn.payloads('turn.briefed')[0].topics.change).toMatch(/It was dark\..*\+three/s);
  });

  test('a body that a person has edited, before or after it was opened, is never overwritten', async () => {
    const before = await proposed({}, { title: 'Mine', body: 'Written first', draft: true });
    const after = await proposed();
    await after.repository.edit(after.opened.number, { body: 'Written later' });
    for (const { workstream } of [before, after])
      await merged(workstream, 'Wick', { 'wick.txt': 'x' });

    expect(await before.send()).toMatchObject({
      title: 'Mine',
      body: 'Written first',
      draft: true,
    });
    expect(await after.send()).toMatchObject({ title: 'Lights', body: 'Written later' });
  });

  test.each(['merge', 'squash', 'rebase'])(
    "merged there by %s, with a maintainer's own fix, it is shipped",
    async (style) => {
      const { repository, session, workstream, opened, afresh } = await proposed();
      await repository.push('main', { 'other.txt': 'other' });
      const fixed = await repository.push(opened.branch, { 'lamp.txt': 'all different\n' });
      await eventually(async () =>
        (
          await repository.git(
            'ls-remote',
            repository.cloneUrl.replace('//', `//x:${gitea.owner.token}@`),
            `refs/pull/${opened.number}/head`,
          )
        ).startsWith(fixed),
      );
      await repository.merge(opened.number, style);

      expect((await afresh()).state).toBe('merged');
      expect(await workstream.read()).toMatchObject({ status: 'shipped', branch: opened.branch });
      expect((await session.types()).filter((type) => type === 'workstream.shipped')).toHaveLength(
        1,
      );
    },
  );

  test('work that was not in the merged pull request gets a new one, which holds nothing else', async () => {
    const { repository, workstream, opened, send } = await proposed();
    const late = await written(workstream, 'Wick', { 'wick.txt': 'x' });
    await repository.merge(opened.number, 'squash');
    await late.post('merge');

    const next = await send();
    expect(next).toMatchObject({
      number: opened.number + 1,
      branch: 'rumo/lights-2',
      state: 'open',
    });
    expect(await repository.git('log', '--format=%s', 'forge/main..forge/rumo/lights-2')).toBe(
      'Wick',
    );
    expect(next.body).not.toContain('Lamp');
  });

  test('closed there, it says so, and nothing more is pushed for it', async () => {
    const { repository, workstream, opened, send } = await proposed();
    await repository.close(opened.number);
    await merged(workstream, 'Wick', { 'wick.txt': 'x' });

    expect((await send()).code).toBe('pull_request_closed');
    expect(await workstream.read()).toMatchObject({
      status: 'open',
      pullRequest: { state: 'closed' },
      undeliveredTasks: 1,
    });
  });

  test('a revoked token, a protected branch and a forge that is down each say so, and lose nothing', async () => {
    const { token, revoke } = await gitea.createToken(gitea.owner.name);
    const { repository, project, workstream, opened, send } = await proposed({ token });
    await merged(workstream, 'Wick', { 'wick.txt': 'x' });
    const connectWith = async (given) =>
      (await admin.put(`${project.route}/forge`, { type: 'gitea', token: given })).body;

    await revoke();
    expect((await send()).code).toBe('forge_token_refused');
    expect((await workstream.read()).forgeProblem.code).toBe('forge_token_refused');
    expect((await connectWith(token)).code).toBe('forge_token_refused');
    expect(await connectWith(` ${gitea.owner.token}\n`)).toEqual({
      ...repository.forge,
      token: undefined,
    });

    const unprotect = await repository.protect('rumo/*');
    expect(await send()).toMatchObject({
      code: 'push_refused',
      detail: expect.stringContaining('It is protected.'),
    });
    await unprotect();
    await gitea.stop();
    expect((await send()).code).toBe('forge_unavailable');
    await gitea.start();

    expect((await send()).number).toBe(opened.number);
    expect(await workstream.read()).toMatchObject({ forgeProblem: null, undeliveredTasks: 0 });
    expect(await repository.git('show', 'forge/rumo/lights:wick.txt')).toBe('x');
  });
});
