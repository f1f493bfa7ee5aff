import { expect } from 'vitest';
import { expectAccessible } from './axe.ts';
import { expectToFit } from './fit.ts';
import { openStudio, test } from './studio.ts';
import { apiAs, BIG_SCREEN, button, PHONE, signIn, sumsPack } from './support.ts';

const { server, open } = await openStudio();

const END_GAME = /^End(?! the lesson)/;
const says = (page, text) => page.getByText(text).first().waitFor();
const { post } = apiAs(server.client, server.ownerKey);
const invite = (name) => post('/teachers', { name });
const titlesOf = async (key) =>
  (await server.client.packs(key)).packs.flatMap(({ title, etag }) => (etag ? title : [])).sort();

/** Everything that the site has stored in the browser, after storing these drafts. */
function stored(page, adding = []) {
  return page.evaluate(async (drafts) => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const opening = indexedDB.open('primetime');
    opening.onupgradeneeded = () => opening.result.createObjectStore('packs');
    const packs = (await done(opening)).transaction('packs', 'readwrite').objectStore('packs');
    for (const draft of drafts) packs.put(draft, draft.id);
    return { device: { ...localStorage }, tab: { ...sessionStorage }, drafts: await done(packs.getAll()) };
  }, adding);
}

const draft = (title, ...more) => ({
  id: title,
  revision: 1,
  pack: { title, questions: [{ text: 'Who?', answer: 'Me' }, ...more] },
});

test('drafts move once to the teacher who signs in, and the next teacher gets only what is given or given back', async () => {
  const first = await invite('Ms Okafor');
  const { page, faults } = await open(PHONE);
  await page.goto('/sign-in');
  await stored(page, [draft('Rivers', { text: 'Unfinished?', answer: '' }), draft('Lakes')]);

  // The library takes the draft, but the page is left before it hears so.
  let isHeld = true;
  await page.route('**/api/v1/packs', (route) =>
    isHeld && route.request().method() === 'POST' ? route.fetch() : route.continue(),
  );
  await signIn(page, first.key);
  await expect.poll(() => titlesOf(first.key)).toEqual(['Rivers']);
  isHeld = false;
  await page.reload();
  await says(page, 'Moved into your library. 1 unfinished question stays');
  expect(await titlesOf(first.key)).toEqual(['Lakes', 'Rivers']);
  await expectAccessible(page);
  await expectToFit(page);
  await button(page, 'Not mine: Lakes').click();
  await button(page, 'Give it back').click();
  await button(page, 'It is mine').click();
  await button(page, 'It is mine').waitFor({ state: 'detached' });
  expect(await titlesOf(first.key)).toEqual(['Rivers']);

  const { page: owner } = await open(BIG_SCREEN);
  await signIn(owner, server.ownerKey);
  await owner.getByRole('link', { name: 'Teachers' }).click();
  await button(owner, 'Withdraw the link for Ms Okafor').click();
  await button(owner, 'Withdraw the link').click();
  await says(owner, 'Link withdrawn');
  await owner.getByLabel('Their name').fill('Mr Haddad');
  await button(owner, 'Make their link').click();
  await button(owner, 'Show link and QR code').click();
  const invitation = await owner.getByLabel('The link', { exact: true }).inputValue();

  const { id } = await post('/packs', sumsPack());
  const { link } = await post(`/packs/${id}/link`);
  await page.goto(`/sign-in/gift#${link}`);
  await says(page, 'has been withdrawn or replaced');
  await expectAccessible(page);
  await expectToFit(page);
  await page.getByLabel('Your link or key').fill(invitation);
  await button(page, 'Sign in').click();
  await says(page, 'has been copied into your library');
  await page.reload();
  await page.getByRole('link', { name: 'Your library' }).click();
  await says(page, 'Lakes');
  await expect.poll(() => titlesOf(new URL(invitation).hash.slice(1))).toEqual(['Lakes', 'Sums']);
  expect((await stored(page)).drafts[1]).toMatchObject({ teacher: first.id, pack: { questions: { length: 2 } } });
  expect(faults).toEqual([]);
});

test('a lesson is paired from a phone, lets its game go on, and leaves nothing behind', async () => {
  const { key } = await invite('Ms Lindqvist');
  const teacher = apiAs(server.client, key);
  await teacher.post('/packs', sumsPack());
  await teacher.post('/classes', { name: '7B', pupils: ['Asha'] });
  const [{ page, faults }, { page: phone }] = await Promise.all([open(BIG_SCREEN), open(PHONE)]);
  await page.clock.install();
  await Promise.all([page.goto('/sign-in/lesson'), signIn(phone, key)]);
  const before = await stored(page, [draft('Somebody else’s')]);
  const code = await page.locator('[data-part="lesson-code"]').textContent();
  await phone.getByRole('link', { name: 'Sign in a classroom computer' }).click();
  await phone.getByLabel('The computer’s code').fill(code.toLowerCase());
  await button(phone, 'Sign it in').click();
  await button(phone, 'End the lesson').waitFor();
  await page.clock.fastForward(2000);
  await says(page, 'Signed in for a lesson until');

  await page.getByRole('link', { name: '7B' }).click();
  await button(page, 'Show names and marks').click();
  await page.getByRole('link', { name: 'Pupils' }).click();
  await says(page, 'Asha');
  await page.reload();
  await button(page, 'Show names and marks').waitFor();
  expect(await page.content()).not.toContain('Asha');

  await page.goto('/packs');
  await button(page, 'Edit').click();
  await page.getByLabel('Title').fill('Harder sums');
  await says(page, 'Draft saved');
  await button(page, 'Play').click();
  await button(page, 'Jeopardy').click();
  await button(page, 'Start').click();
  await button(page, END_GAME).waitFor();
  // Closing the tab now would leave only this.
  expect(await stored(page)).toMatchObject({ drafts: before.drafts });
  expect((await stored(page)).device).toEqual({});

  await page.clock.fastForward('59:00');
  await expect.poll(() => titlesOf(key)).toEqual(['Harder sums (copy)', 'Sums']);
  await button(phone, 'End the lesson').click();
  await button(phone, 'End it now').click();
  await says(phone, 'The lesson has ended');
  await page.clock.fastForward(10_000);
  await says(page, 'This game can go on until');
  await button(page, END_GAME).waitFor();

  // Once the game is over the computer is only a big screen.
  const room = new URL(page.url()).hash.slice(1);
  await server.client.act(room, key, 'end', {});
  await Promise.all([page.waitForEvent('load'), page.clock.fastForward(10_000)]);
  await expect
    .poll(() => stored(page))
    .toEqual({
      ...before,
      tab: { 'primetime.last-lesson': '{"rescued":1}', [`primetime.room.${room}`]: '{"seats":[]}' },
    });
  expect(faults).toEqual([]);
});

test('on a browser where a colleague is signed in, a lesson’s work is recovered, and a link waits its turn', async () => {
  const [{ key }, colleague] = await Promise.all([invite('Mr Osei'), invite('Ms Varga')]);
  await apiAs(server.client, key).post('/packs', sumsPack());
  const { page, faults } = await open(BIG_SCREEN);
  await page.clock.install();
  await signIn(page, colleague.key);

  /** Pairs the code that is on the screen, and gives the lesson's path. */
  async function pair() {
    const path = `/pairings/${await page.locator('[data-part="lesson-code"]').textContent()}`;
    await server.client.send({ method: 'PUT', path, token: key, json: { minutes: 60 } });
    await page.clock.fastForward(2000);
    await says(page, 'Signed in for a lesson until');
    return path;
  }

  await page.goto('/sign-in/lesson');
  const path = await pair();
  await page.goto('/packs');
  await button(page, 'Edit').click();
  await page.getByLabel('Title').fill('Harder sums');
  await says(page, 'Draft saved');
  await server.client.send({ method: 'DELETE', path, token: key });
  await page.clock.fastForward(10_000);
  await says(page, '1 pack has changes that were not saved');
  await says(page, 'is still signed in');
  await expectAccessible(page);
  const isGuarded = () => page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));
  await expect.poll(isGuarded).toBe(true);

  await page.getByRole('link', { name: 'Sign in for a lesson' }).click();
  await pair();
  await button(page, 'End the lesson').click();
  await button(page, 'Save and sign out').click();
  await says(page, 'this computer is signed out');
  expect(await titlesOf(key)).toEqual(['Harder sums']);
  expect((await stored(page)).tab).toEqual({ 'primetime.last-lesson': '{"rescued":0}' });

  await page.goto(`/sign-in#${key}`);
  await says(page, 'Another teacher is signed in');
  await button(page, 'Sign out').click();
  await button(page, 'Sign in as Mr Osei').click();
  await says(page, 'Signed in as Mr Osei');
  expect(faults).toEqual([]);
});
