import { confirmCall, startStrictProvider } from '@rumo/testing';
import { violations } from '../support/accessibility.ts';
import { expect, signIn, test } from '../support/fixtures.ts';
import { button, fillDialog } from '../support/screens.ts';

async function addConnection(page, rumo) {
  await signIn(page, await rumo.person({ admin: true }));
  await page.goto('/settings?tab=models');
  await button(page, 'Add connection').click();
  await button(page, 'Context size, effort and prices').click();
  return page.getByRole('dialog');
}

async function saved(rumo, name) {
  const { items } = await rumo.admin.must('GET', '/connections');
  return items.find((connection) => connection.name === name);
}

test("a known model's figures are filled in, and what is typed over them is kept", async ({
  page,
  project,
  rumo,
}) => {
  const dialog = await addConnection(page, rumo);
  await page.getByLabel('Model', { exact: true }).fill('claude-haiku-4-5');
  await expect(page.getByLabel('Context size in tokens')).toHaveValue('200,000');
  await expect(page.getByLabel('Cache read price')).toHaveValue('0.1');
  expect(await violations(page)).toEqual([]);

  await page.getByLabel('Reasoning effort').selectOption('High');
  await fillDialog(page, { Name: 'Claude', 'Output price': '$4.50', Temperature: 'warm' }, 'Save');
  await expect(page.getByLabel('Temperature')).toBeFocused();
  await expect(page.getByLabel('Temperature')).toHaveValue('warm');
  await expect(page.getByLabel('Temperature')).toHaveAccessibleDescription(/must be a number/);
  await fillDialog(
    page,
    { Temperature: '', Model: 'claude-sonnet-4-5', 'Longest reply in tokens': '32k' },
    'Save',
  );
  await expect(dialog).toBeHidden();
  expect(await saved(rumo, 'Claude')).toMatchObject({
    inputPrice: 3,
    outputPrice: 4.5,
    effort: 'high',
    temperature: null,
    maxOutputTokens: 32_000,
  });

  const { id } = await saved(rumo, 'Claude');
  await test.step('an edit leaves alone what was changed elsewhere', async () => {
    await button(page, 'Edit Claude').click();
    await rumo.admin.must('PATCH', `/connections/${id}`, { inputPrice: 9 });
    const request = page.waitForRequest((each) => each.method() === 'PATCH');
    await fillDialog(page, { Name: 'Sonnet' }, 'Save');
    expect((await request).postDataJSON()).toEqual({ name: 'Sonnet' });
  });

  await test.step('removing it names the project that chose it, and what will answer', async () => {
    await rumo.admin.must('PATCH', project.route, { name: 'Harbour', devConnectionId: id });
    await button(page, 'Remove Sonnet').click();
    await expect(dialog).toContainText(/In Harbour, .*go to Scripted instead/);
  });
});

test('Test names the cause when Ollama would cut prompts, and otherwise takes its context size', async ({
  page,
  rumo,
}) => {
  const small = await startStrictProvider('ollama');
  const large = await startStrictProvider('ollama', { contextTokens: 32_768 });
  for (const ollama of [small, large]) ollama.always(confirmCall);
  const dialog = await addConnection(page, rumo);
  await page.getByLabel('Provider').selectOption('Ollama');

  await fillDialog(page, { 'Server address': small.url }, 'Test');
  await expect(dialog.getByRole('alert')).toContainText(/4,096 tokens.*OLLAMA_CONTEXT_LENGTH/);
  await fillDialog(page, { 'Server address': large.url }, 'Test');
  await expect(dialog).toContainText('It works');
  await button(dialog, 'Save').click();
  await expect(dialog).toBeHidden();
  expect(await saved(rumo, 'Ollama')).toMatchObject({ contextTokens: 32_768, temperature: 0.3 });
  for (const ollama of [small, large]) ollama.close();
});
