import {
  callTool,
  confirmCall,
  fingerprint,
  makeRepository,
  refuse,
  serveRepository,
} from '@rumo/testing';
import { violationsInEitherTheme } from '../support/accessibility.ts';
import { expect, testFresh as test } from '../support/fixtures.ts';
import {
  addProject,
  button,
  composer,
  connectModel,
  createFirstAccount,
  fillDialog,
  label,
  openSession,
  renameAndGoBack,
  say,
  sidebar,
  transcript,
} from '../support/screens.ts';

/** The answer is whatever the tool found, so it can only come from the repository. */
const readAndQuote = [
  callTool('read_file', { path: 'src/lantern.js' }),
  ({ messages }) =>
    `See src/lantern.js:2.\n\n\`\`\`js\n${messages.at(-1).content.split('\t').at(-1)}\n\`\`\``,
];

for (const [kind, provider] of [
  ['Consultative', 'Anthropic'],
  ['Creative', 'OpenAI'],
]) {
  test(`a newcomer gets an answer from their code in a ${kind} session on ${provider}, renames it and goes back`, async ({
    page,
    start,
    model,
  }) => {
    const repository = makeRepository({ branch: 'trunk' });
    const untouched = fingerprint(repository.path);
    await createFirstAccount(page, await start());
    await expect(page.getByRole('heading', { name: 'Start with a repository' })).toBeVisible();
    model.script([confirmCall, ...readAndQuote]);
    await connectModel(page, { provider, baseUrl: model.url, apiKey: 'sk-made-up' });
    await addProject(page, repository.path);
    await expect(label(page)).toHaveText('lantern');

    const hashtag = await openSession(page, kind);
    await composer(page).fill('How long does it burn?');
    await button(page, kind === 'Creative' ? 'Start ideation' : 'Send').click();

    await expect(transcript(page)).toContainText('export const fuelHours = 36;');
    await expect(transcript(page).locator('.hljs-number')).toHaveText('36');
    await expect(button(page, 'Read src/lantern.js')).toBeVisible();
    await expect(transcript(page)).toContainText(`trunk at ${repository.firstCommit.slice(0, 7)}`);
    await expect(button(page, 'Start ideation')).toHaveCount(0);

    const row = await renameAndGoBack(page, 'Fuel', hashtag);
    await expect(row).toContainText(new RegExp(`How long does it burn\\?.*${kind}.*just now`));
    expect(fingerprint(repository.path)).toEqual(untouched);
  });
}

test('with no connection the example works, and the composer leads to adding one', async ({
  page,
  start,
  model,
}) => {
  await createFirstAccount(page, await start());
  await button(page, 'Try the example').click();
  await expect(label(page)).toHaveText('Fair Share (example)');
  await openSession(page, 'Consultative');
  const address = page.url();
  await say(page, 'Who pays whom?');
  await expect(transcript(page)).toContainText('No model is connected');

  model.script([confirmCall, 'Green pays red.']);
  await connectModel(page, { provider: 'Ollama', baseUrl: model.url });
  await page.goto(address);
  await button(page, 'Retry').click();
  await expect(transcript(page)).toContainText('Green pays red.');
  await expect(page.getByRole('link', { name: 'Connect a model' })).toHaveCount(0);
});

test('mistakes in setting up are named, and what was typed stays', async ({
  page,
  start,
  model,
}) => {
  const rumo = await start();
  await createFirstAccount(page, rumo);
  await page.getByRole('link', { name: 'Connect a model' }).click();
  await button(page, 'Add connection').click();
  model.script([refuse(401, 'Bad key')]);
  await fillDialog(page, { 'Server address': 'not an address' }, 'Test');
  await expect(page.getByLabel('Server address')).toHaveAccessibleDescription(
    /must be an http or https address/,
  );
  await fillDialog(page, { 'Server address': rumo.url }, 'Test');
  await expect(page.getByRole('alert')).toContainText('not a model API');
  await fillDialog(page, { 'Server address': model.url }, 'Test');
  await expect(page.getByRole('alert')).toContainText('refused the API key');
  await expect(
    page.getByLabel('Models that the server lists').getByRole('option', { name: 'scripted' }),
  ).toHaveCount(1);
  await page.getByLabel('Model', { exact: true }).fill('one that is not listed');
  await page.keyboard.press('Escape');
  await page.getByRole('link', { name: 'Rumo' }).click();

  await addProject(page, '/no/such/folder');
  const source = page.getByLabel('Path or URL');
  await expect(source).toHaveAccessibleDescription(/There is no folder at \/no\/such\/folder/);
  await expect(source).toHaveValue('/no/such/folder');

  let release;
  const held = new Promise((resolve) => (release = resolve));
  const server = await serveRepository(makeRepository(), { beforeAnswer: () => held });
  await fillDialog(page, { 'Path or URL': server.url }, 'Add project');
  await expect(page.getByRole('progressbar', { name: 'Preparing to clone' })).toBeVisible();
  release();
  await expect(label(page)).toHaveText('lantern');
  server.close();

  await test.step('a subfolder gives its whole repository, and Rumo says so', async () => {
    await page.getByRole('link', { name: 'Rumo' }).click();
    await addProject(page, `${makeRepository().path}/src`);
    await expect(page.getByText('A project is a whole repository')).toBeVisible();
    await expect(label(page)).toHaveText('lantern');
  });

  await test.step('the sidebar says what the session that came with the project is for', async () => {
    await expect(sidebar(page)).toContainText('Opened with the project, for your first idea');
  });
});

test('axe finds no violation on the screens that only a newcomer sees', async ({ page, start }) => {
  const rumo = await start();
  await page.goto((await rumo.printed(/http\S+\/setup\S+/))[0]);
  await button(page, 'Create account').waitFor();
  expect(await violationsInEitherTheme(page)).toEqual([]);
  await createFirstAccount(page, rumo);
  await page.getByRole('link', { name: 'Connect a model' }).waitFor();
  expect(await violationsInEitherTheme(page)).toEqual([]);
});
