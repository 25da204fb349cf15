import { expect, signIn, test } from '../support/fixtures.ts';
import {
  backLink,
  button,
  composer,
  cuttable,
  main,
  say,
  sidebar,
  transcript,
  visit,
} from '../support/screens.ts';

const said = async (session) =>
  (await session.events())
    .filter(({ type }) => ['message.sent', 'ideation.started'].includes(type))
    .map(({ type, payload }) => `${type}: ${payload.text}`);

test.beforeEach(({ model }) => model.always('Heard.'));

test('a draft outlasts a reload and a visit elsewhere, and one that is too long is kept and not sent', async ({
  page,
  project,
}) => {
  await visit(page, await project.open('consultiva', 'Drafty'));
  await composer(page).fill('Half a thought');
  await page.reload();
  await backLink(page).click();
  await sidebar(page)
    .getByRole('link', { name: /Drafty/ })
    .click();
  await expect(composer(page)).toHaveValue('Half a thought');

  await composer(page).fill('x'.repeat(50_001));
  await composer(page).press('Enter');
  await expect(page.getByRole('alert')).toContainText('1 character over the limit of 50,000');
  await expect(button(page, 'Send')).toBeDisabled();
  expect(await composer(page).inputValue()).toHaveLength(50_001);
});

test('messages written without a connection go once and in order when it is back, from whichever tab', async ({
  page,
  project,
}) => {
  const session = await project.open('criativa');
  const other = await page.context().newPage();
  const cutters = [await cuttable(page), await cuttable(other)];
  for (const tab of [other, page]) await visit(tab, session);
  const reconnects = await Promise.all(cutters.map((cutOff) => cutOff()));

  await say(page, 'An idea');
  await say(page, 'And a detail');
  await expect(main(other).getByText('Waiting to send')).toHaveCount(2);
  for (const reconnect of reconnects) reconnect();

  await expect(transcript(page)).toContainText(/An idea.*Heard.*And a detail.*Heard/);
  await expect(page.getByText('Waiting to send')).toHaveCount(0);
  expect(await said(session)).toEqual(['ideation.started: An idea', 'message.sent: And a detail']);
});

test('a message whose answer was lost, even over a reload, is not sent twice', async ({
  page,
  project,
}) => {
  const session = await project.open('consultiva');
  await visit(page, session);
  await page.route('**/messages', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await say(page, 'Only once');
  await session.waitFor('turn.ended');
  await page.reload();
  await say(page, 'And another');
  await expect(transcript(page)).toContainText('And another');
  expect(await said(session)).toEqual(['message.sent: Only once', 'message.sent: And another']);

  await test.step('discarding one that is on its way says that it is too late', async () => {
    const held = page.waitForRequest('**/messages');
    await page.route('**/messages', () => {}, { times: 1 });
    await say(page, 'Second thoughts');
    await held;
    await button(page, 'Discard').click();
    await expect(page.getByText('may still arrive')).toBeVisible();
  });
});

test('a message that is refused is kept with the reason, and can be sent again', async ({
  page,
  project,
  rumo,
}) => {
  const session = await project.open('consultiva');
  const cutOff = await cuttable(page);
  await visit(page, session);
  const reconnect = await cutOff();
  await say(page, 'Too late');
  await session.close();
  reconnect();
  await expect(page.getByRole('alert')).toContainText(/Too late.*Not sent.*closed/);

  await backLink(page).click();
  await page.getByRole('alert').getByRole('link', { name: session.hashtag }).click();
  await rumo.admin.must('POST', `${session.route}/reopen`, {});
  await button(page, 'Try again').click();
  await expect(transcript(page)).toContainText(/Too late.*Heard/);
});

test('# completes a session and @ a file, the agent gets both, and the hashtag is a link', async ({
  page,
  project,
  model,
}) => {
  const earlier = await project.open('consultiva', 'Ideação do pavio');
  await earlier.ask('The wick is six millimetres');
  model.script([`As ${earlier.hashtag} says, not #ffffffff.`]);
  await visit(page, await project.open('consultiva'));

  await composer(page).pressSequentially('Compare #ideacao');
  await expect(page.getByRole('listbox').getByRole('option')).toHaveText([
    `Ideação do pavio · ${earlier.hashtag}`,
  ]);
  await page.keyboard.press('Enter');
  await composer(page).pressSequentially('with @lant');
  await page.getByRole('option', { name: 'src/lantern.js' }).click();
  await expect(composer(page)).toHaveValue(`Compare ${earlier.hashtag} with @src/lantern.js `);
  await page.keyboard.type('and @nope.txt ');
  await page.keyboard.press('Enter');

  const links = transcript(page).getByRole('link');
  await expect(links).toHaveText(Array(2).fill(`Ideação do pavio · ${earlier.hashtag}`));
  await expect(transcript(page)).toContainText(/Not attached.*@nope.txt.*not #ffffffff/);
  expect(JSON.stringify(model.requests[0].messages)).toMatch(/six millimetres.*fuelHours = 36/s);
  await links.first().click();
  await expect(transcript(page)).toContainText('The wick is six millimetres');
});

test('a connection that goes silent is noticed, and an idea that a colleague’s overtook goes as a message', async ({
  page,
  project,
}) => {
  const session = await project.open('criativa');
  let isSilent = false;
  await page.clock.install();
  await page.routeWebSocket('**/api/live', (route) => {
    if (isSilent) return route.close();
    route.connectToServer().onMessage((message) => isSilent || route.send(message));
  });
  await visit(page, session);
  await session.note('Connected');
  await expect(transcript(page)).toContainText('Connected');
  isSilent = true;
  await page.clock.runFor(25_000);
  await expect(page.getByText('Reconnecting')).toBeVisible();

  await say(page, 'My idea');
  await session.ideate('Their idea');
  isSilent = false;
  await expect(transcript(page)).toContainText(/Their idea.*My idea.*Heard/);
  expect(await said(session)).toEqual(['ideation.started: Their idea', 'message.sent: My idea']);
});

test('whoever signs in next neither sends nor sees what the last person wrote', async ({
  page,
  project,
  rumo,
}) => {
  const session = await project.open('consultiva');
  const cutOff = await cuttable(page);
  await visit(page, session);
  const reconnect = await cutOff();
  await say(page, 'Queued');
  await composer(page).fill('Drafted');
  await signIn(page, await rumo.person({ project, role: 'developer' }));
  reconnect();
  await expect(composer(page)).toHaveValue('');
  await say(page, 'Mine');
  await expect(transcript(page)).toContainText('Heard');
  expect(await said(session)).toEqual(['message.sent: Mine']);
});

test('a page that cannot be fetched says so, and loads when Rumo is back', async ({ page }) => {
  const cutOff = await cuttable(page);
  await page.goto('/');
  await sidebar(page).getByRole('link').waitFor();
  const reconnect = await cutOff();
  await page.route('**/assets/**', (route) => route.abort());
  await page.getByRole('link', { name: 'Settings' }).click();
  await expect(main(page)).toContainText('This page could not be shown');
  await page.unroute('**/assets/**');
  reconnect();
  await expect(page.getByLabel('Language')).toBeVisible();
});
