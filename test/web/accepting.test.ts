import { expect, test } from 'vitest';
import { range } from '../../shared/core/lists.ts';
import { readSetup } from '../../shared/games/registry.ts';
import { draftWith, withAccepted } from '../../web/library/accepting.ts';
import { likeliest } from '../../web/library/played.ts';
import { acceptedIn } from '../../web/report/accepted.ts';

const NILE = { text: 'Longest river?', answer: 'Nile', accept: ['Le Nil'] };
const LIMA = { text: 'Capital of Peru?', answer: 'Lima', decoys: ['Quito'] };
const packOf = (questions, title = 'Places') => ({ title, questions });

/** `answers` are one person's each, and the host has accepted them unless they say otherwise. */
function offered(questions, answers, game = 'quiz', options = {}) {
  const people = answers.map(({ bot, ...one }) => ({
    bot,
    answers: [{ question: 0, ruled: true, right: true, ...one }],
  }));
  const setup = { ...readSetup(game, options), pack: { title: 'Places' } };
  const report = { setup, people, questions: questions.map((question, id) => ({ ...question, id })) };
  return acceptedIn(report).map(({ response }) => response);
}

test('each typed answer that the host accepted is offered once, unless the question has it', () => {
  const responses = ['An-Nil', 'an-nil ', 'NILE', 'le  nil', null].map((response) => ({ response }));
  const others = [{ right: false }, { ruled: undefined }, { bot: true }].map((one) => ({ ...one, response: 'Po' }));
  expect(offered([NILE], [...responses, ...others])).toEqual(['An-Nil']);
});

test('an answer that was picked or guessed is not offered', () => {
  const answers = [{ response: 'Quito' }];
  expect(offered([LIMA], answers, 'quiz', { offerDecoys: false })).toEqual(['Quito']);
  expect(offered([LIMA], answers, 'quiz', { offerDecoys: true })).toEqual([]);
  expect(offered([LIMA], answers, 'millionaire')).toEqual([]);
  expect(offered([{ ...NILE, choices: ['Nile', 'Quito'] }], answers)).toEqual([]);
  expect(offered([{ ...NILE, kind: 'nearest' }], answers)).toEqual([]);
});

test('answers are added to the pack as it is now, up to the limit, and never to a question that has changed', () => {
  const edited = { ...NILE, note: 'New', accept: range(49).map(String) };
  const pack = packOf([{ ...LIMA, answer: 'Cusco' }, edited]);
  const additions = ['An-Nil', 'an-nil', 'Iteru'].map((response) => ({ question: NILE, response }));
  const amended = withAccepted(pack, [...additions, { question: LIMA, response: 'Limaq' }]);
  expect(amended.fates).toEqual(['added', 'known', 'full', 'changed']);
  expect(amended.pack.questions).toEqual([pack.questions[0], { ...edited, accept: [...edited.accept, 'An-Nil'] }]);
});

test('a draft stands with the library as it did before, if both took the answers', () => {
  const amended = withAccepted(packOf([NILE]), [{ question: NILE, response: 'Iteru' }]);
  const after = (saved, library) => draftWith({ revision: 1, saved }, amended, library);
  const step = { from: '"1"', to: '"2"' };
  expect(after({ etag: 'W/"1"', changed: true }, step)).toMatchObject({
    revision: 2,
    saved: { etag: '"2"', changed: true },
  });
  expect(after({ etag: '"1"', changed: false }, step).saved).toEqual({ etag: '"2"', changed: false });
  // A clash stays one, or saving the draft would write over somebody else's changes.
  expect(after({ etag: '"0"', changed: true }, step).saved).toEqual({ etag: '"0"', changed: true });
  expect(after({ etag: '"1"', changed: false }, undefined).saved).toEqual({ etag: '"1"', changed: true });
});

test('the pack that was played is told from its copies, and from one that only shares a question', () => {
  const played = packOf([NILE, LIMA]);
  const [copy, namesake, renamed, stranger] = [
    packOf([NILE, LIMA], 'Places (copy)'),
    packOf([NILE]),
    packOf([LIMA, NILE], 'Geography'),
    packOf([NILE], 'Rivers'),
  ].map((pack, id) => ({ choice: `draft=${id}`, pack }));
  expect(likeliest([copy, namesake, renamed], played, [renamed.choice])).toBe(renamed);
  expect(likeliest([copy, namesake], played, [])).toBe(namesake);
  expect(likeliest([stranger, copy], played, [stranger.choice])).toBe(copy);
  expect(likeliest([stranger], played, [])).toBeUndefined();
});
