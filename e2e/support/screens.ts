import { expect } from '@playwright/test';
import { password } from '@rumo/testing';

export const button = (within, name) =>
  within.getByRole('button', { name, exact: typeof name === 'string' });
export const main = (page) => page.getByRole('main');
export const sidebar = (page) => page.getByRole('navigation', { name: 'Sessions' });
export const label = (page) => main(page).getByRole('heading', { level: 1 });
export const renameButton = (page) => button(page, /^Rename session/);
export const nameField = (page) => page.getByRole('textbox', { name: 'Session name' });
export const composer = (page) => page.getByRole('textbox', { name: 'Message' });
export const transcript = (page) => page.getByRole('log', { name: 'Transcript' });
export const backLink = (page) => page.getByRole('link', { name: 'Back to dashboard' });

export async function visit(page, session) {
  await page.goto(`/s/${session.hashtag.slice(1)}`);
  await expect(transcript(page)).toBeVisible();
}

export async function say(page, text) {
  await composer(page).fill(text);
  await composer(page).press('Enter');
  await expect(composer(page)).toHaveValue('');
}

export const refPicker = (page) => button(page, /^What to ask about/);

/** Chooses what the next message is about, by the words that find it. */
export async function askAbout(page, words) {
  await refPicker(page).click();
  await page.getByRole('combobox', { name: 'What to ask about' }).fill(words);
  await page.getByRole('option', { name: words }).first().click();
}

export async function rename(page, name) {
  await renameButton(page).click();
  await nameField(page).fill(name);
  await nameField(page).press('Enter');
}

/** Fills a dialog's fields by their labels, and presses one of its buttons. */
export async function fillDialog(page, fields, submit) {
  const dialog = page.getByRole('dialog');
  for (const [name, value] of Object.entries(fields))
    await dialog.getByLabel(name, { exact: true }).fill(value);
  await button(dialog, submit).click();
}

export async function createFirstAccount(page, rumo) {
  const [link] = await rumo.printed(/http\S+\/setup\S+/);
  await page.goto(link);
  await page.getByLabel('Name').fill('First admin');
  await page.getByLabel('Email').fill('admin@example.com');
  await page.getByLabel('Password').fill(password);
  await button(page, 'Create account').click();
}

export async function addProject(page, source) {
  await button(page, 'Add project').click();
  await fillDialog(page, { 'Path or URL': source }, 'Add project');
}

/** Opens a session through the chooser, and gives its hashtag. */
export async function openSession(page, kind) {
  await button(page, 'New session').click();
  await page.getByRole('radio', { name: kind }).check();
  await button(page, 'Open session').click();
  await page.waitForURL(/\/s\//);
  return `#${page.url().split('/').at(-1)}`;
}

/** Sends the key events of Enter as an input method takes it: Chrome's, then Safari's. */
export async function pressEnterWhileComposing(field) {
  await field.dispatchEvent('keydown', { key: 'Enter', isComposing: true, bubbles: true });
  await field.dispatchEvent('keydown', { key: 'Enter', keyCode: 229, bubbles: true });
}

/** Adds a connection through Settings, testing it first, and returns to the dashboard. */
export async function connectModel(page, { provider, baseUrl, apiKey = '', model = '' }) {
  await page.getByRole('link', { name: 'Connect a model' }).click();
  await button(page, 'Add connection').click();
  await page.getByLabel('Provider').selectOption(provider);
  await fillDialog(
    page,
    { Name: provider, 'Server address': baseUrl, 'API key': apiKey, Model: model },
    'Test',
  );
  await expect(page.getByText('It works')).toBeVisible({ timeout: 100_000 });
  await button(page, 'Save').click();
  await expect(page.getByText('In use', { exact: true })).toBeVisible();
  await backLink(page).click();
}

/** Renames the open session, goes back, and finds it on the dashboard. */
export async function renameAndGoBack(page, name, hashtag) {
  await rename(page, name);
  await expect(label(page)).toHaveText(`${name} · ${hashtag}`);
  await backLink(page).click();
  const row = main(page)
    .getByRole('listitem')
    .filter({ has: page.getByRole('link', { name: `${name} · ${hashtag}` }) });
  await expect(row).toBeVisible();
  return row;
}

/** Cuts a page off from Rumo, socket and requests alike, until the returned function is called. */
export async function cuttable(page) {
  let [socket, isCutOff] = [null, false];
  await page.routeWebSocket('**/api/live', (route) =>
    isCutOff ? route.close() : (socket = route).connectToServer(),
  );
  await page.route('**/api/**', (route) => (isCutOff ? route.abort() : route.fallback()));
  return async () => {
    isCutOff = true;
    await socket.close();
    await expect(page.getByText('Reconnecting')).toBeVisible();
    return () => (isCutOff = false);
  };
}

export const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());
