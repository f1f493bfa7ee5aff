import iconv from 'iconv-lite';
import { expect } from 'vitest';
import { exportPack } from '../../shared/formats/packs/export.ts';
import { expectAccessible } from './axe.ts';
import { openStudio, test } from './studio.ts';
import { apiAs, BIG_SCREEN, button, overflow, PHONE, signIn, sumsPack } from './support.ts';

const { server, open } = await openStudio();

async function visit(path, viewport = BIG_SCREEN) {
  const device = await open(viewport);
  await device.page.goto(path);
  return device;
}

async function drop(page, name, body) {
  const dataTransfer = await page.evaluateHandle(
    ([name, bytes]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    },
    [name, [...Buffer.from(body)]],
  );
  await page.getByRole('heading', { level: 1 }).dispatchEvent('drop', { dataTransfer });
}

async function paste(box, flavours) {
  await box.evaluate((element, flavours) => {
    const clipboardData = new DataTransfer();
    for (const [type, text] of Object.entries(flavours)) clipboardData.setData(type, text);
    element.dispatchEvent(new ClipboardEvent('paste', { clipboardData, cancelable: true }));
  }, flavours);
}

const firstRow = (page, question) =>
  page.getByRole('table').locator('tbody tr:first-child td:first-child', { hasText: question });

test('goes from a spreadsheet dropped on the landing page to its first question in three clicks', async () => {
  const { page, faults } = await visit('/');
  await page.getByRole('link', { name: 'Start Game' }).waitFor();
  await expectAccessible(page);
  await drop(page, 'sums.xlsx', (await exportPack(sumsPack(), 'xlsx')).body);
  await page.getByText('60 questions', { exact: true }).waitFor();
  await button(page, /^Play Jeopardy/).click();
  await button(page, 'Start').click();
  await button(page, /^Sums \d+/)
    .first()
    .click();
  await page
    .getByText(/What is \d+ plus 100\?/)
    .first()
    .waitFor();

  await page.goto('/packs');
  await page.getByRole('region', { name: 'In this browser' }).getByText('60 questions', { exact: true }).waitFor();
  await expectAccessible(page);
  expect(faults).toEqual([]);
});

test('shows what was skipped and what the pack lacks, and lets the columns be corrected, on a phone', async () => {
  const { page, faults } = await visit('/packs', PHONE);
  await drop(page, 'notes.pdf', '%PDF-1.7');
  await page.getByText('That is a PDF').waitFor();
  expect(await page.getByLabel(/Separator|Heading row/).count()).toBe(0);
  await page.getByRole('link', { name: 'Try another file' }).click();
  await page.getByLabel('Or paste').fill('Question\tAnswer\nPeru\tLima\nChad\t\nCuba\tHavana');
  await button(page, 'Read these').click();
  await page.getByText('Line 3:').waitFor();
  await button(page, /^Play Millionaire.*needs \d+ more questions with three wrong answers/).waitFor();
  expect(await button(page, /^Play Millionaire/).isDisabled()).toBe(true);

  await page.getByText('Change how it is read').click();
  await page.getByRole('combobox', { name: /^Answer/ }).selectOption('Question');
  await firstRow(page, 'Lima').waitFor();
  await expectAccessible(page);
  expect((await overflow(page)).sideways).toBe(false);
  expect(faults).toEqual([]);
});

test('rescues a refused table by naming its columns, and seats one player when the pack has enough for one', async () => {
  const { page, faults } = await visit('/packs');
  const rows = Array.from(
    { length: 20 },
    (_, n) => `What is ${n} plus 100?,${n + 100},${n + 200},${n + 300},${n + 400}`,
  );
  await drop(page, 'sums.csv', ['Question,A,B,C,D', ...rows].join('\n'));
  await page.getByRole('combobox', { name: /^A/ }).selectOption('Answer');
  await firstRow(page, 'What is 0 plus').waitFor();
  await button(page, /^Play Millionaire.*Enough for 1 player/).click();
  await page.getByPlaceholder('Player 1').waitFor();
  await page.getByPlaceholder('Player 2').waitFor({ state: 'detached' });
  await button(page, 'Start').click();
  await page.waitForURL(/\/room#\w+/);
  expect(faults).toEqual([]);
});

test('adds flashcards during set-up, with their encoding named and their sides swapped', async () => {
  const { page, faults } = await visit('/new/jeopardy');
  await button(page, 'Add your own').click();
  const cards = sumsPack().questions.map(({ text, answer }) => `Just ${answer}\t${text}`);
  const buffer = iconv.encode([...cards, 'Łódź\tWhich city is named after a boat?'].join('\n'), 'windows-1250');
  await page.getByLabel('Choose a file').setInputFiles({ name: 'Cards.txt', mimeType: 'text/plain', buffer });
  await firstRow(page, 'What is 1 plus').waitFor();
  await page.getByLabel('Encoding').selectOption('Cyrillic (Windows-1251)');
  await page.getByText('Јуdџ').waitFor();
  await page.getByLabel('Encoding').selectOption('Central European (Windows-1250)');
  await page.getByLabel('Separator').selectOption('Tab');
  await button(page, 'Swap questions and answers').click();
  await firstRow(page, /^Just 101/).waitFor();
  await button(page, 'Use these questions').click();
  await page.locator('option:checked', { hasText: 'Cards (61)' }).waitFor({ state: 'attached' });

  const [request] = await Promise.all([page.waitForRequest('**/api/v1/rooms'), button(page, 'Start').click()]);
  expect(request.postDataJSON().pack.questions[0]).toMatchObject({ text: 'Just 101', answer: 'What is 1 plus 100?' });
  expect(request.postDataJSON().pack.questions[60].text).toBe('Łódź');
  expect(faults).toEqual([]);
});

test('uploads a document’s pictures once each, when the pack is kept, and loses nothing if one fails', async () => {
  const { page, faults } = await open(BIG_SCREEN);
  const dot = 'R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7';
  const pictures = [
    { questions: [0, 2], type: 'image/gif', data: dot, alt: 'A dot' },
    { questions: [1], type: 'image/gif', data: dot.replace('AP///', 'AAAAA') },
    { questions: [3], type: 'image/gif', data: dot.replace('AP///', 'AP8AA') },
  ];
  const pack = { ...sumsPack(), questions: sumsPack().questions.slice(0, 11) };
  await page.route('**/packs/import?*', (route) =>
    route.fulfill({ json: { pack, warnings: [], format: 'document', twoSided: false, pictures } }),
  );
  let uploads = 0;
  const full = { status: 413, code: 'too_large', detail: 'There is no room.' };
  await page.route('**/api/v1/media', (route) =>
    ++uploads % 2 === 0
      ? route.fulfill({ status: 413, contentType: 'application/problem+json', json: full })
      : route.continue(),
  );
  await signIn(page, server.ownerKey);
  await page.goto('/packs');
  await page.getByLabel('Choose a file').setInputFiles({ name: 'a.docx', mimeType: 'a/b', buffer: Buffer.from('PK') });
  await page.getByAltText('A dot').nth(1).waitFor();
  expect([uploads, await page.locator('tbody tr').count()]).toEqual([0, 11]);
  await button(page, /^Play Quiz/).click();
  await page.getByText('2 pictures were not uploaded. There is no room.').waitFor();
  await page.keyboard.press('Enter');
  await page.getByText('1 picture was not uploaded.').waitFor();
  const [request] = await Promise.all([page.waitForRequest('**/game-fit'), button(page, 'Go on without it').click()]);
  const [first, second, third, fourth] = request.postDataJSON().pack.questions.map(({ media }) => media);
  expect(first).toEqual({ kind: 'image', url: expect.stringMatching(/^\/media\/\w+\.gif$/), alt: 'A dot' });
  expect([second.url === first.url, third, fourth, uploads]).toEqual([false, first, undefined, 4]);
  expect(faults).toEqual([]);
});

test('reads a paste by its bold, or else as plain text, and keeps or asks about one that is refused', async () => {
  const { page, faults } = await visit('/packs', PHONE);
  await page.getByText('Ask a chatbot').click();
  await paste(page.getByLabel('Paste its reply'), { 'text/plain': await page.getByLabel('this prompt').inputValue() });
  await page.getByText('That is the prompt.').waitFor();
  await expectAccessible(page);

  await page.getByLabel('Topic').fill('Cities/towns');
  await paste(page.getByLabel('Paste its reply'), { 'text/plain': 'Sorry' });
  const box = page.getByLabel('What you pasted');
  expect(await box.inputValue()).toBe('Sorry');
  await box.selectText();
  const html = '<ol><li>Capital of Perú?<ol type="a"><li>Quito</li><li><b>Lima</b></li><li>Sucre</li></ol></li></ol>';
  const text = 'Capital of Perú?\nQuito\nLima\nSucre';
  await paste(box, { 'text/plain': text, 'text/html': html.replace(/<\/?b>/g, '').repeat(2) });
  await page.getByText('does not say which is right').waitFor();
  await page.getByText('Editing here loses bold').waitFor();
  await box.selectText();
  await paste(box, { 'text/plain': text, 'text/html': html });
  await page.getByRole('row', { name: 'Capital of Perú? Lima Wrong: Quito · Sucre' }).waitFor();
  expect(await page.getByLabel('Title').inputValue()).toBe('Cities/towns');
  expect(await box.count()).toBe(0);

  const cities = 'Cuba,Havana,Moa,Cueto\nPeru,Lima,Ica,Puno\nMali,Bamako,Gao,Kati\nLaos,Vientiane,Pakse,Xay';
  await page.getByRole('link', { name: 'Try another file' }).click();
  await paste(page.getByLabel('Or paste'), { 'text/plain': cities, 'text/html': '<p>Nothing to read</p>' });
  await button(page, 'Use these columns').click();
  await firstRow(page, 'Cuba').waitFor();
  expect(faults).toEqual([]);
});

test('lets the owner play a private pack as the next game, share it and delete it', async () => {
  const { id } = await apiAs(server.client, server.ownerKey).post('/packs', sumsPack());
  const isPublic = async () => (await server.client.packs()).packs.some((pack) => pack.id === id);
  const { page, faults } = await visit(`/owner#${server.ownerKey}`);
  await page.waitForURL('/teacher');
  await page.goto('/new');
  await button(page, /^Jeopardy/).click();
  await button(page, 'Start').click();
  await button(page, /^End/).click();
  await page.getByRole('dialog').getByRole('button', { name: /^End/ }).click();
  await button(page, /^(Another|Next) game/).click();
  await button(page, /^Millionaire/).click();
  await page.getByRole('combobox', { name: 'Questions' }).selectOption('Sums (60)');
  const [reply] = await Promise.all([page.waitForResponse('**/next-game'), button(page, 'Open the lobby').click()]);
  expect((await reply.json()).setup.pack.title).toBe('Sums');

  await page.goto('/packs');
  expect(await isPublic()).toBe(false);
  await button(page, 'Share').click();
  await page.getByText('Anyone can read a shared pack’s answers by playing it alone.').waitFor();
  expect(await isPublic()).toBe(false);
  await button(page, 'Share the pack').click();
  await button(page, 'Make private').waitFor();
  expect(await isPublic()).toBe(true);
  await button(page, 'Delete').click();
  await button(page, 'Delete the pack').click();
  await page.getByRole('heading', { name: 'Sums', exact: true }).waitFor({ state: 'detached' });
  expect(await isPublic()).toBe(false);
  expect(faults).toEqual([]);
});
