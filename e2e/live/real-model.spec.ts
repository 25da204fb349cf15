import { fileURLToPath } from 'node:url';
import { sessionHandle } from '@rumo/testing';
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
  RUMO_LIVE_REPOSITORY: source = fileURLToPath(new URL('../..', import.meta.url)),
  RUMO_LIVE_QUESTION:
    question = 'Read README.md, then tell me in two sentences what this project does.',
} = process.env;

for (const [kind, send] of [
  ['Consultative', 'Send'],
  ['Creative', 'Start ideation'],
]) {
  test(`a real model answers in a ${kind} session`, async ({ page, start }, { outputDir }) => {
    const rumo = await start();
    await createFirstAccount(page, rumo);
    await connectModel(page, { provider, baseUrl, apiKey, model });
    await addProject(page, source);
    const hashtag = await openSession(page, kind);
    await composer(page).fill(question);
    await button(page, send).click();
    await expect(page.locator('article[aria-busy=false]')).toBeVisible({ timeout: 25 * 60_000 });
    await page.screenshot({ path: `${outputDir}/answer.png` });

    const session = sessionHandle(
      rumo.admin,
      await rumo.admin.must('GET', `/hashtags/${hashtag.slice(1)}`),
    );
    const turn = await session.turn((await session.events())[0]);
    for (const { type, payload } of turn.events)
      console.log(type, JSON.stringify(payload).slice(0, 800));
    expect(turn).toMatchObject({ outcome: 'completed', reply: expect.stringMatching(/\w/) });
    await renameAndGoBack(page, 'Real model', hashtag);
  });
}
