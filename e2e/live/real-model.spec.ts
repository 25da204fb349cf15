import { fileURLToPath } from 'node:url';
import { git, scratchFolder, sessionHandle } from '@rumo/testing';
import { expect, testFresh as test } from '../support/fixtures.ts';
import {
  addProject,
  button,
  composer,
  connectModel,
  createFirstAccount,
  openSession,
  renameAndGoBack,
} from '../support/screens.ts';

const {
  RUMO_LIVE_BASE_URL: baseUrl,
  RUMO_LIVE_PROVIDER: provider = 'Another OpenAI-compatible server',
  RUMO_LIVE_API_KEY: apiKey,
  RUMO_LIVE_MODEL: model,
  RUMO_LIVE_REPOSITORY: repository = fileURLToPath(new URL('../..', import.meta.url)),
  RUMO_LIVE_QUESTION:
    question = 'Read README.md, then tell me in two sentences what this project does.',
  RUMO_LIVE_IDEA: idea = 'Add a file GREETING.md that says hello. Propose a plan with one task.',
  RUMO_LIVE_CHECK: checkCommand = null,
} = process.env;
const patiently = { timeout: 25 * 60_000 };

async function begin(page, start, kind) {
  // Delivering adds a branch, which the repository that was named should not get.
  const source = scratchFolder('live');
  git(source, 'clone', repository, '.');
  const rumo = await start();
  await createFirstAccount(page, rumo);
  await connectModel(page, { provider, baseUrl, apiKey, model });
  await addProject(page, source);
  const hashtag = await openSession(page, kind);
  return {
    rumo,
    source,
    session: sessionHandle(
      rumo.admin,
      await rumo.admin.must('GET', `/hashtags/${hashtag.slice(1)}`),
    ),
  };
}

function print(events) {
  for (const { type, payload } of events) console.log(type, JSON.stringify(payload).slice(0, 800));
}

for (const [kind, send] of [
  ['Consultative', 'Send'],
  ['Creative', 'Start ideation'],
]) {
  test(`a real model answers in a ${kind} session`, async ({ page, start }, { outputDir }) => {
    const { session } = await begin(page, start, kind);

    await composer(page).fill(question);
    await button(page, send).click();
    await expect(page.locator('article[aria-busy=false]')).toBeVisible(patiently);
    await page.screenshot({ path: `${outputDir}/answer.png` });

    const turn = await session.turn((await session.events())[0]);
    print(turn.events);
    expect(turn).toMatchObject({ outcome: 'completed', reply: expect.stringMatching(/\w/) });
    await renameAndGoBack(page, 'Real model', session.hashtag);
  });
}

test('whatever a real model makes of an idea, the session says what happened, and merged work is delivered', async ({
  page,
  start,
}, { outputDir }) => {
  const { rumo, source, session } = await begin(page, start, 'Creative');
  const project = `/projects/${session.projectId}`;
  await rumo.admin.must('PATCH', project, { checkCommand, maxTaskSteps: 12 });
  const settled = () =>
    expect
      .poll(async () => (await session.read()).working, { ...patiently, intervals: [3000] })
      .toBe(false);

  await composer(page).fill(idea);
  await button(page, 'Start ideation').click();
  for (let turns = 1; turns <= 3; turns += 1) {
    await expect(page.locator('article[aria-busy=false]')).toHaveCount(turns, patiently);
    if (turns === 3 || !(await button(page, 'Send answers').isVisible())) break;
    await button(page, 'Send answers').click();
  }
  await page.screenshot({ path: `${outputDir}/ideation.png` });
  if (await button(page, 'Start building').isVisible()) {
    await button(page, 'Start building').click();
    await page.waitForURL(/tasks$/);
  } else {
    console.log('The model proposed no plan, so the idea is added as a task by hand.');
    await rumo.admin.must('POST', `${project}/execution/activate`, { sessionId: session.id });
    await rumo.admin.must('POST', `${project}/tasks`, { title: 'The idea', description: idea });
    await page.getByRole('link', { name: /^Tasks/ }).click();
  }

  let tasks;
  do {
    const reviewed = tasks?.find(({ status }) => status === 'in_review');
    if (reviewed) await rumo.task(reviewed).post('merge');
    await settled();
    tasks = (await rumo.admin.must('GET', `${project}/tasks`)).items;
  } while (tasks.some(({ status }) => status === 'in_review'));

  print(await session.events());
  await expect(page.getByRole('region', { name: 'Working' }).getByRole('link')).toHaveCount(0);
  await page.screenshot({ path: `${outputDir}/board.png` });
  expect(tasks.filter(({ status }) => status !== 'queued')).not.toEqual([]);
  expect(tasks.map(({ blocker }) => blocker?.code)).not.toContain('internal_error');

  if (!tasks.some(({ status }) => status === 'merged')) return;
  const { branch, commit } = await rumo.admin.must('POST', `${project}/execution/deliver`);
  expect(git(source, 'rev-parse', branch)).toBe(commit);
  console.log(git(source, 'diff', `HEAD...${branch}`));
});
