import { callTool, hasGitea, writeFile } from '@rumo/testing';
import { tooWide, violations } from '../support/accessibility.ts';
import { expect, test } from '../support/fixtures.ts';
import { backLink, button, fillDialog, main, say, transcript, visit } from '../support/screens.ts';

const link = (within, name) => within.getByRole('link', { name });
const region = (within, name) => within.getByRole('region', { name, exact: true });
const flashing = (times) => writeFile('src/flash.js', `export const flashes = ${times};\n`);
const proposing = (message) => `Done.\n\n\`\`\`commit\n${message}\n\`\`\``;

async function expectUsableOnAPhone(page) {
  const size = page.viewportSize();
  await page.setViewportSize({ width: 360, height: 720 });
  await expect.poll(() => tooWide(page)).toEqual([]);
  expect(await violations(page)).toEqual([]);
  await page.setViewportSize(size);
}

test.skip(!hasGitea, 'Gitea is not installed');
test.use({
  repository: async ({ gitea }, use) => use(await gitea.createRepository()),
  async project({ rumo, repository, gitea: { owner } }, use) {
    const source = repository.cloneUrl.replace('//', `//${owner.name}:${owner.token}@`);
    await use(await rumo.project({ source }));
  },
});

test('an issue becomes a pull request, which is reviewed, fixed, merged and shipped', async ({
  page,
  project,
  repository,
  model,
}) => {
  test.setTimeout(180_000);
  const issue = await repository.createIssue({
    title: 'Ships take us for a street lamp',
    body: 'A steady light is not enough.',
  });
  const number = issue.number + 1;
  const pullRequest = region(page, `Pull request #${number}`);
  const session = await project.open('criativa');
  const dialog = page.getByRole('dialog');
  const lastAsked = () => JSON.stringify(model.requests.at(-1).messages);

  await test.step('the forge is connected, once it takes the token', async () => {
    await page.goto(`${project.route}/settings`);
    await button(page, 'Connect forge').click();
    await expect(dialog.getByLabel('Forge')).toHaveValue('gitea');
    await fillDialog(page, { Token: 'a-made-up-token' }, 'Connect');
    await expect(dialog).toContainText(/refused/);
    await expectUsableOnAPhone(page);
    await fillDialog(page, { Token: repository.forge.token }, 'Connect');
    await expect(region(page, 'Pull requests')).toContainText(
      `Connected to ${repository.forge.repository}`,
    );
    await expect(dialog).toHaveCount(0);
    expect(await page.content()).not.toContain(repository.forge.token);
    await expectUsableOnAPhone(page);
  });

  await test.step("the issue's URL is the idea, and its text comes along", async () => {
    model.script([
      callTool('propose_plan', {
        title: 'Flash the light',
        brief: 'Ships can tell a flashing light from the shore.',
        tasks: [{ key: 'flash', title: 'Add the flashes', description: '' }],
      }),
      'Here is the plan.',
      flashing(2),
      proposing('Flash twice'),
    ]);
    await visit(page, session);
    await say(page, issue.url);
    await expect(transcript(page)).toContainText('Here is the plan.');
    expect(lastAsked()).toContain('A steady light is not enough.');
    await button(page, `Attached ${issue.url}`).click();
    await expect(transcript(page)).toContainText('Ships take us for a street lamp');
    await button(page, 'Start building').click();
    await link(region(page, 'Needs you'), 'Add the flashes').click();
    await button(page, 'Merge').click();
  });

  await test.step('the pull request opens with the text that the person edited', async () => {
    await link(region(page, 'Flash the light').getByRole('heading'), 'Flash the light').click();
    await button(page, 'Open pull request').click();
    const description = dialog.getByLabel('Description');
    await expect(description).toHaveValue(/Add the flashes/);
    await expectUsableOnAPhone(page);
    const body = `Tried at sea.\n\n${await description.inputValue()}`;
    await fillDialog(page, { Title: 'Signal to ships', Description: body }, 'Open pull request');
    await expect(pullRequest).toContainText('Signal to ships');
    expect(await repository.pullRequest(number)).toMatchObject({ title: 'Signal to ships', body });
    expect(body).toMatch(new RegExp(`(#|/issues/)${issue.number}\\b`));
  });

  await test.step('a comment and a failed check show there, and under Needs you', async () => {
    const { head } = await repository.pullRequest(number);
    await repository.setStatus(head.sha, { state: 'failure', summary: 'Expected 3 flashes' });
    await repository.setStatus(head.sha, { name: 'ci/lint', state: 'success' });
    await repository.setStatus(head.sha, { name: 'ci/slow', state: 'pending' });
    const prose = 'The chart says three. ![chart](chart.png) [See](/chart) <b>__this__</b>';
    await repository.review(number, {
      comments: [
        { path: 'src/flash.js', line: 1, text: `${prose}\n\`\`\`js\nflashes = 3;\n\`\`\`` },
      ],
    });
    await button(page, 'Refresh').click();
    await expect(pullRequest).toContainText(/Failed.*Expected 3 flashes/);
    await expect(pullRequest).toContainText(/src\/flash\.js:1.*The chart says three\./);
    await expect(pullRequest).toContainText(prose);
    await expect(pullRequest.locator('pre')).toHaveText('flashes = 3;');
    await expect(pullRequest).not.toContainText('ci/lint');
    await button(pullRequest, 'Checks: 1 pending, 1 passed').click();
    await expect(pullRequest).toContainText(/The chart.*Pending.*ci\/slow.*Passed.*ci\/lint/s);
    await expectUsableOnAPhone(page);
    await backLink(page).click();
    await expect(region(page, 'Needs you')).toContainText('1 comment and 1 failed check');
    await expectUsableOnAPhone(page);
    await link(region(page, 'Needs you'), 'Flash the light').click();
  });

  await test.step('the fix updates the same pull request, and leaves its text alone', async () => {
    model.script([flashing(3), proposing('Flash three times')]);
    await button(page, 'Address feedback').click();
    await link(page, 'Review changes').click();
    expect(lastAsked()).toContain('The chart says three.');
    expect(lastAsked()).toContain('Expected 3 flashes');
    await button(page, 'Merge and update pull request').click();
    await expect(pullRequest).toBeVisible();
    await expect(button(page, 'Address feedback')).toHaveCount(0);

    const { head, title, body } = await repository.pullRequest(number);
    const subjects = await repository.git('log', '--format=%s', `forge/main..forge/${head.ref}`);
    expect(subjects).toBe('Flash three times\nFlash twice');
    expect([title, body.split('\n')[0]]).toEqual(['Signal to ships', 'Tried at sea.']);
    expect(await repository.asOwner('GET', '/pulls?state=all')).toHaveLength(1);
  });

  await test.step('squashed on the forge, it has shipped and folds away', async () => {
    await repository.merge(number, 'squash');
    // Rumo also asks the forge by itself, and if it has just done so, the button is gone.
    await button(page, 'Refresh').evaluateAll(([refresh]) => refresh?.click());
    await expect(main(page)).toContainText('This work has shipped');
    await expectUsableOnAPhone(page);

    await visit(page, session);
    await expect(page.getByRole('group', { name: /^Plan/ })).toContainText('Shipped');
    await expect(transcript(page)).toContainText(/was opened for.*came in for.*was merged for/s);
    await expectUsableOnAPhone(page);
    await link(page, /^Tasks/).click();
    await expect(button(page, 'Shipped and abandoned (1)')).toBeVisible();
    await expect(region(page, 'Flash the light')).toHaveCount(0);
  });

  await test.step('the forge can be disconnected', async () => {
    await page.goto(`${project.route}/settings`);
    await button(page, 'Disconnect').click();
    await fillDialog(page, {}, 'Disconnect');
    await expect(button(page, 'Connect forge')).toBeVisible();
  });
});
