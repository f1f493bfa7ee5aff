import { readFile } from 'node:fs/promises';
import { describe, expect } from 'vitest';
import { expectAccessible } from './axe.ts';
import { openStudio, test } from './studio.ts';
import { BIG_SCREEN, button, sumsPack } from './support.ts';

const { server, open } = await openStudio();
const token = server.ownerKey;

const field = (page, name) => page.getByLabel(name, { exact: true });
const says = (page, text) => page.getByText(text).first().waitFor();
const packWith = (title, answer) => ({ title, questions: [{ text: 'Who?', answer }, ...sumsPack().questions] });
const titled = async (start) => (await server.client.packs(token)).packs.filter(({ title }) => title.startsWith(start));
const answerIn = async (id) => (await server.client.json({ path: `/packs/${id}`, token })).questions[0].answer;
const shows = (page, answer) => expect.poll(() => field(page, 'Answer').inputValue()).toBe(answer);

/** Saves as another device would. */
async function saveElsewhere(title, answer) {
  const [{ id, etag }] = await titled(title);
  const json = packWith(title, answer);
  await server.client.send({ method: 'PUT', path: `/packs/${id}`, token, headers: { 'if-match': etag }, json });
}

/** What the browser has stored, after storing these drafts. */
function storedDrafts(page, adding = []) {
  return page.evaluate(async (drafts) => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const packs = (await done(indexedDB.open('primetime'))).transaction('packs', 'readwrite').objectStore('packs');
    for (const draft of drafts) packs.put(draft, draft.id);
    return done(packs.getAll());
  }, adding);
}

/** The owner's editor, on a key and a draft as the first release stored them. It looks by the clock only when told. */
async function edit(title, { inLibrary = true } = {}) {
  const pack = packWith(title, 'Old');
  const made = inLibrary && (await server.client.send({ method: 'POST', path: '/packs', token, json: pack }));
  const saved = made ? { id: (await made.json()).id, etag: made.headers.get('etag'), changed: false } : undefined;
  const { page } = await open(BIG_SCREEN);
  await page.context().addInitScript(() => {
    const ticks = [];
    Object.assign(window, { setInterval: (tick) => -ticks.push(tick), tick: () => ticks.map((tick) => tick()) });
  });
  await page.goto('/packs');
  await says(page, 'Packs that you import');
  await page.evaluate((key) => localStorage.setItem('primetime.owner-key', JSON.stringify(key)), token);
  await storedDrafts(page, [{ id: 'draft', revision: 1, pack, saved }]);
  await page.goto('/packs/edit#draft');
  await says(page, inLibrary ? 'Same as in the library' : 'Draft saved');
  return { page, id: saved?.id };
}

/** Another tab of the same browser. A deaf one hears nothing from the others, as if it had been frozen. */
async function tabBeside(page, { path = page.url(), deaf = false } = {}) {
  const tab = await page.context().newPage();
  if (deaf)
    await tab.addInitScript(() => {
      for (const name of ['storage', 'focus']) addEventListener(name, (event) => event.stopImmediatePropagation());
    });
  await tab.goto(path);
  await tab.getByText(/Same as in the library|Draft saved|Signed in as/).waitFor();
  return tab;
}

async function type(page, answer) {
  await field(page, 'Answer').fill(answer);
  await says(page, 'Draft saved');
}

describe('a tab with no changes of its own', () => {
  test('follows another tab and another device, and exports, prints and plays the current pack', async () => {
    const { page } = await edit('Follows');
    await type(await tabBeside(page), 'Tab');
    await shows(page, 'Tab');
    expect(await button(page, 'Undo').isDisabled()).toBe(true);
    await button(page, 'Save to library').click();
    await says(page, 'Same as in the library');

    await saveElsewhere('Follows', 'In sight');
    await page.evaluate('tick()');
    await shows(page, 'In sight');

    await button(page, 'Export').click();
    await saveElsewhere('Follows', 'Exported');
    const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'JSON').click()]);
    expect(JSON.parse(await readFile(await download.path(), 'utf8')).questions[0].answer).toBe('Exported');

    await button(page, 'Export').click();
    await button(page, 'Answer key, to print').click();
    await button(page, 'Print').waitFor();
    await saveElsewhere('Follows', 'Printed');
    const printer = await page.evaluateHandle(() => ({
      text: new Promise((resolve) => Object.assign(window, { print: () => resolve(document.body.textContent) })),
    }));
    await button(page, 'Print').click();
    expect(await printer.evaluate(({ text }) => text)).toContain('Printed');

    await page.goto('/new/jeopardy#draft=draft');
    await page.locator('option:checked', { hasText: 'Follows' }).waitFor({ state: 'attached' });
    await saveElsewhere('Follows', 'Played');
    const [request] = await Promise.all([page.waitForRequest('**/api/v1/rooms'), button(page, 'Start').click()]);
    expect(request.postDataJSON().pack.questions[0].answer).toBe('Played');
  });

  test('says so when it cannot check, and when the pack has been deleted', async () => {
    const { page, id } = await edit('Doubts');
    await page.context().setOffline(true);
    await says(page, 'Could not check the library');
    expect(await page.getByText('Same as in the library').count()).toBe(0);
    await button(page, 'Export').click();
    await button(page, 'Answer key, to print').click();
    await page.getByRole('article').getByText('Could not check the library').waitFor();
    await button(page, 'Back to the editor').click();

    await server.client.send({ method: 'DELETE', path: `/packs/${id}`, token });
    await page.context().setOffline(false);
    await says(page, 'This pack was deleted from the library');
    await button(page, 'Save to library').click();
    await says(page, 'Same as in the library');
    expect(await titled('Doubts')).toHaveLength(1);
  });

  test('shares the pack that another tab saved, and never a duplicate or an empty one', async () => {
    const { page } = await edit('Shares', { inLibrary: false });
    const second = await tabBeside(page, { deaf: true });
    await type(page, 'New');
    await button(page, 'Save to library').click();
    await says(page, 'Same as in the library');
    await button(second, 'Share').click();
    await says(second, 'Anyone can read a shared pack’s answers by playing it alone.');
    await expectAccessible(second);
    await button(second, 'Share the pack').click();
    await button(page, 'Stop sharing').waitFor();
    const packs = await titled('Shares');
    expect(packs).toMatchObject([{ shared: true }]);
    expect(await answerIn(packs[0].id)).toBe('New');

    await page.goto('/packs');
    await button(page, 'Write your own').click();
    await button(page, 'Write a question').click();
    await button(page, 'Share').click();
    await says(page, 'nothing to share yet');
    expect(await button(page, 'Share the pack').isDisabled()).toBe(true);
  });
});

describe('when both versions have changed', () => {
  test('“Keep mine as a copy” keeps both', async () => {
    const { page } = await edit('Both', { inLibrary: false });
    const second = await tabBeside(page, { deaf: true });
    await type(page, 'First');
    await field(second, 'Answer').fill('Second');
    await button(second, 'Keep mine as a copy').click();
    await second.waitForURL(({ hash }) => hash !== '#draft');
    expect((await storedDrafts(page)).map(({ pack }) => pack.questions[0].answer).sort()).toEqual(['First', 'Second']);
  });

  test('one press of “Load theirs” reaches the newest, and loses neither of the others', async () => {
    const { page } = await edit('Three');
    const second = await tabBeside(page, { deaf: true });
    await type(page, 'First');
    await saveElsewhere('Three', 'Newest');
    await field(second, 'Answer').fill('Second');
    await button(second, 'Load theirs').click();
    await says(second, 'Same as in the library');
    await shows(second, 'Newest');
    expect((await storedDrafts(page)).map(({ pack }) => pack.questions[0].answer).sort()).toEqual(['First', 'Newest']);
    await button(second, 'Undo').click();
    await shows(second, 'Second');
  });
});

describe('the owner’s packs leave the browser', () => {
  test('on signing out, once their changes are saved, and a visitor’s drafts stay', async () => {
    const { page, id } = await edit('Leaves');
    const visitors = { id: 'own', revision: 1, pack: packWith('Visitor’s', 'Mine') };
    await storedDrafts(page, [visitors]);
    await type(page, 'Unsaved');
    await saveElsewhere('Leaves', 'Theirs');
    const backstage = await tabBeside(page, { path: '/teacher' });
    await says(backstage, 'Moved into your library');
    await button(backstage, 'Sign out').click();
    await backstage.getByRole('dialog').getByRole('link', { name: 'Leaves' }).waitFor();
    await expectAccessible(backstage);
    await button(backstage, 'Save and sign out').click();
    await says(backstage, '1 draft that was written without signing in stays');
    await says(page, 'No such draft');
    const left = await storedDrafts(page);
    expect(left.map(({ id, pack, teacher, saved }) => ({ id, pack, teacher, saved }))).toEqual([
      { id: 'own', pack: visitors.pack },
    ]);
    expect(await answerIn(id)).toBe('Theirs');
    expect(await answerIn((await titled('Leaves (copy)'))[0].id)).toBe('Unsaved');
    expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toContain(token);
  });

  test('only when told to discard what the library cannot take', async () => {
    const { page, id } = await edit('Unfinished');
    await type(page, 'Finished');
    await button(page, 'Add question').click();
    await page.getByRole('listbox').getByText('Needs a question').waitFor();
    await says(page, 'Draft saved');
    await page.goto('/teacher');
    await button(page, 'Sign out').click();
    await says(page, '1 unfinished question cannot be saved');
    await button(page, 'Save and sign out').click();
    await says(page, 'You are still signed in');
    expect(await answerIn(id)).toBe('Finished');
    await button(page, 'Discard and sign out').click();
    await says(page, 'You are signed out');
    await page.goBack();
    await says(page, 'No such draft');
    expect(await storedDrafts(page)).toEqual([]);
  });

  test('but a refused key only hides them, since they may be the last copies', async () => {
    const { page } = await edit('Refused');
    const [spare] = await storedDrafts(page);
    await storedDrafts(page, [{ ...spare, id: 'spare' }]);
    await type(page, 'Unsaved');
    await page.evaluate(`localStorage.setItem('primetime.owner-key', '"outdated"'); tick()`);
    await says(page, 'No such draft');
    expect((await storedDrafts(page)).map(({ id }) => id)).toEqual(['draft', 'spare']);
    await page.getByRole('link', { name: 'All packs' }).click();
    await says(page, 'This browser holds 2 packs');
    expect(await page.getByText('Refused').count()).toBe(0);
    await tabBeside(page, { path: `/owner#${token}` });
    await page.getByRole('link', { name: 'Edit' }).last().click();
    await shows(page, 'Unsaved');
  });

  test('and so do the passes of its rooms and pupils, even from the history and from another tab', async () => {
    const { page } = await edit('Hosted');
    await page.goto('/new/jeopardy#draft=draft');
    await button(page, 'Start').click();
    await button(page, /^End/).waitFor();
    await page.goto('/teacher');
    const second = await tabBeside(page);
    for (const tab of [page, second]) {
      await tab.evaluate(() => {
        sessionStorage.setItem('primetime.unprinted-passes', '{"7b":{"asha":"BCDFGHJKLMNP"}}');
        sessionStorage.setItem('primetime.unprinted-by', '"owner"');
      });
    }
    await button(second, 'Sign out').click();
    await second.getByRole('link', { name: '1 pass to print' }).waitFor();
    await button(second, 'Discard and sign out').click();
    await says(page, 'Teach with Primetime');
    await page.goBack();
    await says(page, /^Sums \d/);
    expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toMatch(/hostToken|BCDF/);
    expect(await storedDrafts(page)).toEqual([]);
  });
});

test('a clash is settled inside the dialog that shares the pack, which waits for that', async () => {
  const { page } = await edit('Settles');
  await type(page, 'Mine');
  await saveElsewhere('Settles', 'Theirs');
  await button(page, 'Share').click();
  const dialog = page.getByRole('dialog');
  expect(await button(page, 'Share the pack').isDisabled()).toBe(true);
  await dialog.getByRole('button', { name: 'Load theirs' }).click();
  await button(page, 'Share the pack').click();
  await button(page, 'Stop sharing').waitFor();
  await shows(page, 'Theirs');
});
