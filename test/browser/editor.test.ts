import { readFile } from 'node:fs/promises';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import type { Pack, Question } from '../../shared/questions/schema.ts';
import { expectAccessible } from './axe.ts';
import { openStudio, test } from './studio.ts';
import { BIG_SCREEN, button, overflow, PHONE, sumsPack } from './support.ts';

const DOT = Buffer.from('R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7', 'base64');

const { server, open } = await openStudio();

const field = (page: Page, name: string) => page.getByLabel(name, { exact: true });
const kept = (page: Page) => page.getByText('Draft saved').waitFor();

/** Opens the editor on a draft with these questions, in a browser of its own. */
async function edit(questions: Question[], ownerKey?: string): Promise<Page> {
  const { page } = await open(BIG_SCREEN);
  await page.goto('/packs/edit#none');
  await page.getByText('No such draft').waitFor();
  await page.evaluate(
    async ({ json, key }) => {
      const draft = JSON.parse(json);
      if (key) localStorage.setItem('primetime.owner-key', JSON.stringify(key));
      const opening = indexedDB.open('primetime');
      await new Promise((opened) => opening.addEventListener('success', opened));
      const writing = opening.result.transaction('packs', 'readwrite');
      writing.objectStore('packs').put(draft, draft.id);
      await new Promise((written) => writing.addEventListener('complete', written));
      location.hash = draft.id;
    },
    // Playwright passes one string far faster than thousands of objects.
    { json: JSON.stringify({ id: 'sums', revision: 1, pack: { title: 'Sums', questions } }), key: ownerKey },
  );
  await kept(page);
  return page;
}

function library(path: string, init: RequestInit = {}): Promise<Response> {
  const headers = { authorization: `Bearer ${server.ownerKey}`, ...init.headers };
  return fetch(`${server.url}/api/v1/packs${path}`, { ...init, headers });
}

test('a choice and a note keep their line breaks while they are edited, and Shift+Enter adds one', async () => {
  const page = await edit([{ text: 'Which?', answer: 'a', choices: ['a', 'b\nc'], note: 'One\nTwo' }]);
  for (const label of ['Choices, for', 'Note, shown']) {
    await page.getByLabel(label).focus();
    for (const key of ['Control+End', 'Shift+Enter', 'z']) await page.keyboard.press(key);
  }
  await button(page, 'Export').click();
  await button(page, 'Answer key, to print').click();
  await page.getByRole('table').waitFor();
  expect(await page.locator('[data-part="lines"]').allTextContents()).toEqual(['a / b\nc\nz', 'One\nTwo\nz']);
});

test('a question is written from the keyboard, tried on the judge, and survives a reload', async () => {
  const page = await edit([]);
  await page.keyboard.press('Control+Enter');
  await page.keyboard.type('Longest river?');
  await page.keyboard.press('Tab');
  await page.keyboard.type('The Nile');
  await page.keyboard.press('Control+Enter');
  await field(page, 'Kind of question').selectOption('Put in order');
  await field(page, 'Choice 1').focus();
  await page.keyboard.type('Two\nOne\nThree');
  await field(page, 'Place of choice 2').press('ArrowUp');
  await field(page, 'Question').fill('Count up');
  await page.getByRole('listbox').getByText('One, Two, Three').waitFor();
  await expectAccessible(page);
  await field(page, 'Kind of question').selectOption('Several right');
  await field(page, 'Question').focus();
  await page.keyboard.press('Alt+ArrowUp');
  await field(page, 'Try an answer on the judge').fill('nile');
  await page.getByText('✓ Right').waitFor();
  await page.getByText(/Millionaire needs \d+ more questions/).waitFor();
  await kept(page);
  await page.reload();
  await page.getByRole('listbox').getByText('Needs two or more right choices').waitFor();
  expect(await field(page, 'Answer').inputValue()).toBe('The Nile');
  expect(await button(page, 'Save to library').count()).toBe(0);
  await expectAccessible(page);
  await page.setViewportSize(PHONE);
  expect((await overflow(page)).sideways).toBe(false);
});

test('among 5,000 questions only those in sight are drawn, and search and undo reach them all', async () => {
  const page = await edit(
    Array.from({ length: 5000 }, (_, n) => ({ text: `Café ${n + 1}?`, answer: 'Yes', note: 'x'.repeat(100) })),
  );
  const rows = page.getByRole('listbox').getByRole('option');
  expect(await rows.count()).toBeLessThan(50);
  await page.getByText('Over 500 kB: each game draws on a random part.').waitFor();
  await page.getByRole('listbox').press('End');
  await rows.getByText('Café 5000?').waitFor();
  await page.keyboard.type('/cafe 4321\n');
  expect(await field(page, 'Question').inputValue()).toBe('Café 4321?');
  await page.keyboard.press('Delete');
  await page.getByText('0 found').waitFor();
  await page.keyboard.press('Control+z');
  expect(await rows.allTextContents()).toEqual([expect.stringContaining('Café 4321?')]);
});

test('a category renamed on the board reaches the download and the answer key, and the pack can be played', async () => {
  const page = await edit(sumsPack().questions);
  await page.getByRole('radio', { name: 'Board' }).check();
  await expectAccessible(page);
  await field(page, 'Rename Sums 2').selectText();
  await page.keyboard.type('Adding\n');
  await button(page, 'Export').click();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'JSON').click()]);
  const pack: Pack = JSON.parse(await readFile(await download.path(), 'utf8'));
  expect(pack.questions.filter(({ category }) => category === 'Adding')).toHaveLength(5);
  await button(page, 'Export').click();
  await button(page, 'Answer key, to print').click();
  expect(await page.getByRole('table').filter({ hasText: 'Adding' }).innerText()).toMatch(/2 plus 100\?\s+102/);
  await expectAccessible(page);
  await button(page, 'Back to the editor').click();
  await button(page, 'Play').click();
  await button(page, 'Jeopardy').click();
  await page.waitForURL('**/new/jeopardy#draft=sums');
});

test('the owner uploads a picture and shares the pack, but cannot save over a newer one', async () => {
  const page = await edit([{ text: 'What is this?', answer: 'A dot' }], server.ownerKey);
  await page.locator('input[type=file]').setInputFiles({ name: 'dot.gif', mimeType: 'image/gif', buffer: DOT });
  await page.getByLabel(/^Alt text/).fill('Something small');
  await page.getByAltText('Something small').evaluate((image: HTMLImageElement) => image.decode());
  await button(page, 'Share').click();
  await button(page, 'Share the pack').click();
  await button(page, 'Stop sharing').waitFor();
  const id = (await server.client.packs()).packs.find(({ title }) => title === 'Sums')?.id;
  const reply = await library(`/${id}`);
  const pack: Pack = await reply.json();
  expect(pack.questions[0]?.media).toMatchObject({ kind: 'image', alt: 'Something small' });

  const headers = { 'if-match': reply.headers.get('etag') ?? '' };
  await field(page, 'Title').fill('Mine');
  await library(`/${id}`, { method: 'PUT', headers, body: JSON.stringify({ ...pack, title: 'Newer' }) });
  await button(page, 'Save to library').click();
  await button(page, 'Load theirs').click();
  await page.getByText('Same as in the library').waitFor();
  expect(await field(page, 'Title').inputValue()).toBe('Newer');
  await button(page, 'Undo').click();
  expect(await field(page, 'Title').inputValue()).toBe('Mine');
});
