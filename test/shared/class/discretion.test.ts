import { describe, expect, it } from 'vitest';
import { narrator } from '../../../cli/play/narrator.ts';
import { range } from '../../../shared/core/lists.ts';
import { asTold } from '../../../shared/room/views/news.ts';
import { discreet } from '../../../web/room/discretion.ts';
import { Scene } from '../../support/scene.ts';

const EVERYONE = { answering: 'everyone', answerSeconds: 20, roundSeconds: 0, dailyDoubles: 'off' };
const lesson = (players, options = {}) =>
  new Scene('jeopardy', { players, options: { ...EVERYONE, ...options } }).start();
const seats = (count) => range(count).map((n) => `p${n + 1}`);
const projected = (scene) => discreet(scene.viewOf('host'), [], scene.now);
const onPhone = (scene, seat) => discreet(scene.viewOf(seat), [seat], scene.now);
const NO_NAMES = { waitingFor: [], replied: [], unnamed: true };

describe('extra time, once the common clock has run out', () => {
  const overtime = () =>
    lesson(3).host('extra-time', { player: 'p3', seconds: 30 }).pick().answer('p1', true).timeOut();

  it('is told by no view but its player’s and the host’s', () => {
    const scene = overtime();
    expect(scene.view).toMatchObject(NO_NAMES);
    expect(scene.viewOf('p1')).toMatchObject({ waitingFor: [], replied: ['p1'] });
    expect(scene.viewOf('p3')).toMatchObject({ waitingFor: ['p3'], replied: [], actions: ['answer', 'pass'] });
    expect(scene.viewOf('host')).toMatchObject({ waitingFor: ['p2', 'p3'], replied: ['p1'] });
  });

  it('leaves no name and no clock on the projector, even in a pause', () => {
    const scene = overtime();
    expect(projected(scene)).toMatchObject({ ...NO_NAMES, deadline: null });
    expect(onPhone(scene, 'p3').deadline).toBeGreaterThan(scene.now);
    expect(projected(scene.host('pause'))).toMatchObject(NO_NAMES);
  });

  it('is hidden by a screen that has had no newer view', () => {
    const view = lesson(12).pick().viewOf('host');
    expect(discreet(view, [], view.deadline - 1)).toEqual(view);
    expect(discreet(view, [], view.deadline)).toMatchObject({ ...NO_NAMES, deadline: null });
  });

  it('is hidden in a vote, and in Final', () => {
    const wheel = new Scene('wheel', { players: 4 }).start().host('extra-time', { player: 'p3', seconds: 30 });
    const final = lesson(3, { finalSeconds: 30 }).host('extra-time', { player: 'p3', seconds: 30 });
    wheel.spinTo('opponents-choice').timeOut();
    final.host('next-round').host('next-round').timeOut();
    expect(wheel.view).toMatchObject({ ...NO_NAMES, game: { phase: 'vote' } });
    expect(final.view).toMatchObject({ ...NO_NAMES, game: { phase: 'final-wager' } });
  });

  it('still lets a shared device ask its own seats', () => {
    const scene = overtime();
    expect(discreet(scene.viewOf('host'), seats(3), scene.now).waitingFor).toEqual(['p2', 'p3']);
  });
});

describe('the clock of a turn', () => {
  it.each(['p1', 'p2'])('is on its player’s phone alone when %s has extra time', (player) => {
    const scene = lesson(3, { answering: 'turns' }).host('extra-time', { player, seconds: 30 }).pick();
    expect([projected(scene).deadline, onPhone(scene, 'p2').deadline]).toEqual([null, null]);
    expect(onPhone(scene, 'p1').deadline - scene.now).toBe(player === 'p1' ? 50_000 : 20_000);
  });

  it('is on every screen when nobody has', () => {
    const scene = lesson(3, { answering: 'turns' }).pick();
    expect(projected(scene).deadline - scene.now).toBe(20_000);
  });
});

describe('the last to reply', () => {
  function answeredBy(count, options) {
    const scene = lesson(12, options).pick();
    for (const seat of seats(count)) scene.answer(seat, true);
    return scene;
  }

  it('are not named against a clock', () => {
    expect(projected(answeredBy(8)).waitingFor).toHaveLength(4);
    expect(projected(answeredBy(9))).toMatchObject({ ...NO_NAMES, deadline: expect.any(Number) });
  });

  it('are named where no clock will end the wait', () => {
    expect(projected(answeredBy(11, { answerSeconds: 0 })).waitingFor).toEqual(['p12']);
  });
});

describe('news of the host', () => {
  const closed = () => lesson(4).pick().say('p1', 'Oslo').say('p2', ' oslo').say('p3', 'Rome').host('skip');
  const latest = (scene) => scene.view.events.at(-1);

  it('gives the number of equal answers that were ruled on, and no name', () => {
    const { n: _n, at: _at, ...event } = latest(closed().rule('p2', true));
    expect(event).toEqual({ type: 'ruled-right', amount: 2 });
  });

  it('names a pupil whose answer is sealed only to that pupil', () => {
    for (const scene of [closed().rule('p3', true), closed().host('adjust', { player: 'p3', by: -100 })]) {
      expect(asTold(scene.view, latest(scene), ['p1']).player).toBeUndefined();
      expect(asTold(scene.view, latest(scene), ['p3']).player).toBe('p3');
    }
  });

  it('names a player who answered in front of everybody', () => {
    const scene = lesson(3, { answering: 'turns' }).pick().answer('p1', true).rule('p1', false);
    const event = scene.view.events.find(({ type }) => type === 'ruled-wrong');
    expect(asTold(scene.view, event, []).player).toBe('p1');
  });

  it('is as discreet in a terminal', () => {
    const scene = closed();
    const said = [];
    const tell = narrator({ say: (...lines) => said.push(...lines) }, scene.view, ['p4']);
    tell(scene.rule('p1', true).rule('p1', false).rule('p3', true).view, { title: '', scene: () => [] });
    expect(said.filter((line) => line?.includes('The host'))).toEqual([
      expect.stringContaining('The host accepts an answer that 2 gave.'),
      expect.stringContaining('The host rejects an answer that 2 gave.'),
      expect.stringContaining('The host accepts an answer.'),
    ]);
  });
});
