import { expect, test } from 'vitest';
import { readSetup } from '../../shared/games/registry.ts';
import { atPace, PACES } from '../../web/games/jeopardy/pace.ts';
import { needsPhones, presetOf, presetsFor, rulesIn, withRules } from '../../web/setup/presets.ts';
import { nextOptions } from '../../web/setup/remembered.ts';

test.each([
  ['jeopardy', ['classic', 'buzzers', 'wholeClass', 'teams', 'bigEvent']],
  ['wheel', ['classic', 'wholeClass', 'teams', 'bigEvent']],
  ['millionaire', ['classic', 'teams', 'bigEvent']],
  ['high-low', []],
] as const)('%s offers the presets that the server takes, and knows each again', (kind, ids) => {
  const taken = presetsFor(kind).map(({ rules }) => readSetup(kind, withRules(kind, {}, rules)).options);
  expect(taken.map((options) => presetOf(rulesIn(options)))).toEqual(ids);
});

test('Classic is the server’s default, and needs no phones', () => {
  const [{ rules }] = presetsFor('jeopardy');
  expect(readSetup('jeopardy', atPace({ ...rules }))).toEqual(readSetup('jeopardy'));
  expect(needsPhones(rules)).toBe(false);
});

test('Jeopardy’s clock follows the way of answering, at the chosen pace', () => {
  const clocks = PACES.map((pace) => {
    const together = withRules('jeopardy', atPace({}, pace), { answering: 'everyone' });
    return [together.answerSeconds, withRules('jeopardy', together, { answering: 'buzzer' }).answerSeconds];
  });
  expect(clocks).toEqual([
    [20, 5],
    [45, 15],
    [0, 0],
  ]);
});

test('the next game keeps the room’s teams, and its way of answering where the game has it', () => {
  const wheel = readSetup('wheel', { answering: 'everyone', teams: 3 });
  expect(nextOptions('jeopardy', { dailyDoubles: 'off' }, wheel)).toMatchObject({
    answering: 'everyone',
    teams: 3,
    answerSeconds: 20,
    dailyDoubles: 'off',
  });
  expect(readSetup('millionaire', nextOptions('millionaire', {}, wheel)).options).toMatchObject({ teams: 3 });
  expect(nextOptions('high-low', { draws: 5 }, wheel)).toEqual({ draws: 5 });
  for (const room of [readSetup('jeopardy', { answering: 'buzzer' }), readSetup('millionaire')]) {
    expect(nextOptions('wheel', { answering: 'everyone' }, room).answering).toBe('everyone');
  }
});
