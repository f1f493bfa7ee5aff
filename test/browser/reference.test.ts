import { expect } from 'vitest';
import { ROUTES } from '../../shared/api/routes/table.ts';
import { expectAccessible } from './axe.ts';
import { openStudio, test } from './studio.ts';
import { PHONE } from './support.ts';

const { server, open } = await openStudio();

test('lists every route, opens the one in the address, searches, and follows a link to a schema', async () => {
  const { page } = await open(PHONE);
  const origins = new Set();
  page.on('request', (request) => origins.add(new URL(request.url()).origin));
  await page.goto('/reference#adjust');
  await page.locator('#adjust').getByText("Needs the host's token.").waitFor();
  expect(await page.locator('[data-method]').count()).toBe(Object.keys(ROUTES).length);

  await page.getByLabel('Find a route').fill('post spin');
  await page.locator('#adjust').waitFor({ state: 'detached' });
  await page.locator('#spin summary').press('Enter');
  await page.locator('#spin').getByRole('link', { name: 'View' }).waitFor();
  await expectAccessible(page);
  await page.locator('#spin').getByRole('link', { name: 'View' }).click();
  await page.getByText('Fields where kind is "wheel"').click();
  await page.getByText('spinsLeft').waitFor();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
  expect([...origins]).toEqual([server.url]);
});
