import { afterEach, expect, test } from 'vitest';
import { readSetup } from '../../shared/games/registry.ts';
import { atPace, PACES } from '../../web/games/jeopardy/pace.ts';
import { GAMES } from '../../web/games/registry.ts';
import { carriedDecoys, usualDecoys } from '../../web/setup/decoys.ts';
import { describe, lostWay } from '../../web/setup/describe.ts';
import { nextPlan, resettled } from '../../web/setup/next-plan.ts';
import { planFor, settingsOf, withPlanRules, withWhere } from '../../web/setup/plan.ts';
import { lastCompany, lastPlan, remember, roomPlan } from '../../web/setup/remembered.ts';
import { withRules } from '../../web/setup/rules.ts';
import { deviceStore, tabStore } from '../../web/storage.ts';

const KINDS = Object.keys(GAMES);
const PLANS = KINDS.flatMap((kind) => settingsOf(kind).map((setting) => planFor(kind, setting)));
const taken = ({ kind, options }) => readSetup(kind, options).options;
/** A room's view has every option, with the server's defaults filled in. */
const inRoom = (plan) => ({ ...plan, options: taken(plan) });
const next = (plan, kind) => nextPlan(inRoom(plan), lastPlan(kind));
const apiRoom = (kind, options) => roomPlan({ code: 'ABCD', setup: readSetup(kind, options), players: [] });

afterEach(() => {
  tabStore.write('setting.ABCD', undefined);
  for (const key of ['setting', ...KINDS.flatMap((kind) => [`options.${kind}`, `seating.${kind}`])]) {
    deviceStore.write(key, undefined);
  }
});

test.each([
  ['jeopardy', 'class', 'phones', { answering: 'everyone', pace: 'host', showStandings: true, roundSeconds: 0 }],
  ['jeopardy', 'whiteboard', 'device', { answering: 'aloud', teams: 0, answerSeconds: 0, roundSeconds: 0 }],
  ['wheel', 'whiteboard', 'device', { answering: 'aloud', penalties: false, answerSeconds: 0 }],
  ['quiz', 'pub', 'phones', { answering: 'everyone', pace: 'host', showStandings: false, answerSeconds: 60 }],
  ['quiz', 'alone', 'device', { answering: 'everyone', pace: 'auto' }],
  ['quiz', 'family', 'device', { answering: 'aloud' }],
  ['millionaire', 'class', 'phones', { answering: 'turns', teams: 4 }],
  ['high-low', 'class', 'phones', { mode: 'predict' }],
])('%s has defaults for the setting %s', (kind, setting, where, options) => {
  expect(inRoom(planFor(kind, setting))).toMatchObject({ where, options });
});

test.each(KINDS.filter((kind) => kind !== 'quiz'))('a family on one device plays %s by the classic rules', (kind) => {
  expect(taken(planFor(kind, 'family'))).toEqual(readSetup(kind, GAMES[kind].local?.({})).options);
});

test.each([
  ['quiz', 'family', false, true],
  ['jeopardy', 'whiteboard', true, true],
  ['wheel', 'pub', true, true],
  ['jeopardy', 'class', false, false],
  ['wheel', 'family', true, false],
  ['millionaire', 'class', true, undefined],
])('decoys in %s for %s, with an own pack (%s), are offered: %s', (kind, setting, isOwnPack, usual) => {
  const plan = planFor(kind, setting);
  const carried = (offerDecoys) => carriedDecoys({ ...plan, options: { offerDecoys } }, isOwnPack);
  expect(usualDecoys(plan, isOwnPack)).toBe(usual);
  expect([carried(usual), carried(!usual)]).toEqual([undefined, usual === undefined ? undefined : !usual]);
});

test('a setting leaves nothing of the one before it, and keeps the time limit', () => {
  for (const { kind, options } of PLANS.map(inRoom)) {
    const timed = GAMES[kind].asks && { minutes: 30 };
    for (const setting of settingsOf(kind)) {
      const fresh = { ...taken(planFor(kind, setting)), ...timed };
      expect(taken(planFor(kind, setting, { ...options, ...timed }))).toMatchObject(fresh);
    }
  }
});

test('Jeopardy’s clock follows the way of answering, and there is none aloud until the host sets one', () => {
  const clocks = PACES.map((pace) =>
    ['everyone', 'buzzer', 'aloud'].map(
      (answering) => withRules('jeopardy', atPace({}, pace), { answering }).answerSeconds,
    ),
  );
  expect(clocks).toEqual([
    [20, 5, 0],
    [45, 15, 0],
    [0, 0, 0],
  ]);
  expect(atPace({ answering: 'aloud' }, PACES[1]).answerSeconds).toBe(45);
});

test('the way of answering and the devices follow each other', () => {
  const onPhones = withWhere(planFor('quiz', 'family'), 'phones');
  expect(taken(onPhones)).toMatchObject({ answering: 'everyone', pace: 'auto', answerSeconds: 30 });
  const judged = withPlanRules(onPhones, { judging: 'host', playAlongSeconds: 15 });
  expect(inRoom(withPlanRules(judged, { answering: 'aloud' }))).toMatchObject({
    where: 'device',
    options: { pace: 'host', judging: 'auto', playAlongSeconds: 0 },
  });
  const buzzers = withPlanRules(planFor('jeopardy', 'family'), { answering: 'buzzer' });
  expect(buzzers.where).toBe('phones');
  expect(withPlanRules(planFor('jeopardy', 'family'), { answering: 'buzzer' }, true).where).toBe('device');
  expect(withWhere(buzzers, 'device').options.answering).toBe('buzzer');
});

test('the server takes whatever follows any game in any setting, with any way of answering', () => {
  const rooms = PLANS.flatMap((plan) => [
    plan,
    ...(GAMES[plan.kind].asks?.ways ?? []).map((answering) => withPlanRules(plan, { answering, minutes: 20 })),
    ...(GAMES[plan.kind].asks?.paces ?? []).map((pace) => withPlanRules(plan, { pace, showStandings: true })),
  ]);
  for (const room of rooms.map(inRoom)) {
    for (const last of PLANS) {
      const plan = nextPlan(room, last);
      expect(settingsOf(plan.kind)).toContain(plan.setting);
      expect(() => taken(plan)).not.toThrow();
    }
  }
});

test('a class with no devices stays so in its next game, or is told why not', () => {
  const room = withPlanRules(planFor('jeopardy', 'whiteboard'), { minutes: 15 });
  for (const kind of ['quiz', 'wheel']) {
    expect(taken(next(room, kind))).toMatchObject({ answering: 'aloud', answerSeconds: 0, minutes: 15 });
    expect(lostWay(room, kind)).toBeUndefined();
  }
  const millionaire = next(room, 'millionaire');
  expect(lostWay(room, 'millionaire')).toMatch(/cannot be answered aloud/);
  expect(describe(millionaire)).toBe(
    'You enter each team’s answer on the big screen. The teams take turns. It ends within 15 minutes.',
  );
  expect(next(millionaire, 'jeopardy').options.answering).toBe('aloud');
});

test('the next game keeps a room’s teams, and the rules that its host changed where it has them', () => {
  const wheel = apiRoom('wheel', { answering: 'everyone', teams: 3 });
  expect(taken(nextPlan(wheel, planFor('jeopardy', 'family', { dailyDoubles: 'off' })))).toMatchObject({
    answering: 'everyone',
    teams: 3,
    pace: 'players',
    answerSeconds: 20,
    dailyDoubles: 'off',
  });
  expect(taken(next(wheel, 'quiz'))).toMatchObject({ teams: 3, pace: 'host' });
  expect(taken(next(wheel, 'millionaire')).teams).toBe(3);
  expect(taken(resettled(wheel, wheel, 'whiteboard'))).toMatchObject({ answering: 'aloud', teams: 3 });
  expect(next(apiRoom('jeopardy', { answering: 'buzzer' }), 'wheel').options.answering).toBe('turns');
});

test.each([
  ['class', 'phones', { answering: 'everyone', penalties: false, teams: 4, answerSeconds: 45, typingSeconds: 30 }],
  ['family', 'both', { answering: 'buzzer', judging: 'host', playAlongSeconds: 15 }],
  ['family', 'device', {}],
])('what was remembered before there were settings opens unchanged, as %s on %s', (setting, where, options) => {
  const bots = { count: 2, skill: 'hard' };
  deviceStore.write('options.jeopardy', options);
  deviceStore.write('seating.jeopardy', { where, bots });
  expect(lastPlan('jeopardy')).toEqual({ kind: 'jeopardy', setting, where, options });
  expect(lastCompany('jeopardy').bots).toEqual(bots);
});

test('the browser remembers a room’s setting and offers it for other games, but not the length of a quiz', () => {
  const pub = planFor('quiz', 'pub', { questions: 20 });
  remember(pub, 'ABCD');
  expect(apiRoom('quiz', pub.options).setting).toBe('pub');
  expect(apiRoom('quiz', { answering: 'aloud' }).setting).toBe('whiteboard');
  expect(['quiz', 'wheel', 'millionaire'].map((kind) => lastPlan(kind).setting)).toEqual(['pub', 'pub', 'family']);
  expect(taken(lastPlan('quiz')).questions).toBe(0);
});

test('set-up calls mistakes free only in a game with no wagers', () => {
  expect(describe(planFor('quiz', 'whiteboard'))).toContain('Mistakes are free.');
  for (const kind of ['wheel', 'jeopardy'])
    expect(describe(planFor(kind, 'whiteboard'))).toContain('Mistakes are free, except on a wager.');
});

test('lenient spelling is remembered, goes on to the next game, and is mentioned only where answers are typed', () => {
  const young = withPlanRules(planFor('quiz', 'class'), { spelling: 'lenient' });
  remember(young, 'ABCD');
  expect(taken(lastPlan('quiz')).spelling).toBe('lenient');
  expect(taken(next(next(young, 'millionaire'), 'wheel')).spelling).toBe('lenient');
  const isMentioned = (plan) => describe(plan).includes('as they sound');
  const plans = [young, next(young, 'millionaire'), planFor('quiz', 'whiteboard', young.options)];
  expect(plans.map(isMentioned)).toEqual([true, false, false]);
});
