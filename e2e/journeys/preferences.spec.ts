import { expect, test } from '../support/fixtures.ts';
import { button, label, main } from '../support/screens.ts';

test.use({ locale: 'pt-PT' });

test('the language comes from the browser and can be switched, for words, numbers, errors and agents', async ({
  page,
  project,
  rumo,
  model,
}) => {
  const session = await project.open('criativa');
  model.always({ content: 'OK', usage: { prompt_tokens: 12_000, completion_tokens: 345 } });
  const told = (index) => model.requests.at(-1).messages.at(index).content;
  await page.goto(`/${session.hashtag}`);
  await expect(page.getByRole('link', { name: 'Voltar ao painel' })).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('lang', 'pt-BR');
  await button(page, 'Iniciar ideação').click();
  await expect(main(page)).toContainText('12.345 tokens');
  expect(told(0)).toContain('Portuguese');

  await page.goto('/settings');
  const saved = page.waitForResponse((answer) => answer.request().postData()?.includes('zh-CN'));
  await page.getByLabel('Idioma').selectOption('简体中文');
  await expect(label(page)).toHaveText('设置');
  await saved;
  await page.goto(`/${session.hashtag}`);
  await expect(page.getByRole('link', { name: '返回仪表盘' })).toBeVisible();
  await page.getByRole('textbox').fill('1');
  await page.keyboard.press('Enter');
  await expect(main(page)).toContainText('24,690');
  expect(told(-1)).toContain('Chinese');
  await rumo.admin.must('PATCH', project.route, { maxProjectTokens: 1000 });
  await session.ask('2');
  await expect(page.getByRole('alert')).toContainText('已用 24,690 个 token，上限为 1,000');

  await page.context().clearCookies();
  await page.goto('/sign-in');
  await page.locator('[name=email]').fill('nobody@example.com');
  await page.locator('[name=password]').fill('not the password');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toHaveText(/^[^a-z]*密码[^a-z]*$/);
});

test('the theme follows the system until one is chosen, and nothing moves for those who ask so', async ({
  page,
}) => {
  const ink = () => page.locator('body').evaluate((body) => getComputedStyle(body).color);
  await page.goto('/settings');
  await label(page).waitFor();
  const inLight = await ink();
  await page.emulateMedia({ colorScheme: 'dark', reducedMotion: 'no-preference' });
  expect(await ink()).not.toBe(inLight);
  await page.getByLabel('Tema').selectOption('light');
  await page.reload();
  await label(page).waitFor();
  expect(await ink()).toBe(inLight);

  const anyButton = page.getByRole('button').first();
  await expect(anyButton).toHaveCSS('transition-duration', '0.1s');
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect(anyButton).toHaveCSS('transition-duration', '0s');
});

test('on a phone, no filter is cut, the tabs share their lines, and each price has a line of its own', async ({
  page,
  project,
  rumo,
  me,
}) => {
  const countLines = (elements) =>
    new Set(elements.map((element) => element.getBoundingClientRect().bottom)).size;
  const findCut = (selects) =>
    selects.flatMap((select) => {
      const given = select.offsetWidth;
      select.style = 'width: max-content; max-width: none';
      return select.offsetWidth > given + 1 ? [select.textContent] : [];
    });
  await rumo.admin.must('PATCH', `/users/${me.id}`, { admin: true });
  await rumo.project();
  await page.setViewportSize({ width: 360, height: 720 });

  await page.goto('/');
  const filters = main(page).getByRole('combobox');
  await expect(filters).toHaveCount(3);
  expect(await filters.evaluateAll(findCut)).toEqual([]);

  for (const [address, tabs, lines] of [
    [project.route, 4, 1],
    ['/settings', 6, 2],
  ]) {
    await page.goto(address);
    await expect(page.getByRole('tab')).toHaveCount(tabs);
    expect(await page.getByRole('tab').evaluateAll(countLines)).toBe(lines);
  }

  await button(page, 'Adicionar conexão').click();
  await button(page, 'Tamanho do contexto, esforço e preços').click();
  await expect.poll(() => page.locator('input[name$=Price]').evaluateAll(countLines)).toBe(4);
});
