import { describe, expect, it } from 'vitest';
import { CLOSING_MS, VERDICT_MS } from '../../../shared/games/millionaire/ladders.ts';
import { scenesOf } from '../../../web/games/millionaire/scene.ts';
import { Scene } from '../../support/scene.ts';

const HOUR = 3_600_000;
const timed = (options = {}, players = 3) =>
  new Scene('millionaire', { players, options: { answerSeconds: 30, ...options } }).start();
const afterFirstRun = () => timed().answer('p1', false);

/** What a screen that loads now would show. */
function onScreen(scene) {
  return scenesOf(scene.view, null).find(({ endsAt = Infinity }) => scene.now < endsAt).kind;
}

describe('no clock runs behind a card', () => {
  it.each([
    ['opening', 'p1', timed],
    ['closing', 'p2', afterFirstRun],
  ])('the %s card waits, and then its question has the whole clock', (card, seat, begin) => {
    const scene = begin().act(seat, 'wait').wait(HOUR);
    expect([onScreen(scene), scene.prompt, scene.view.deadline]).toEqual([card, ['answer', seat], null]);
    scene.act(seat, 'dismiss', { card });
    expect([onScreen(scene), scene.timeLeft]).toEqual(['question', 30_000]);
  });

  it('a program that asks for nothing finds its question and its clock, and the card leaves before that starts', () => {
    const scene = afterFirstRun();
    expect(scene.viewOf('p2').actions).toEqual(['answer', 'lifeline', 'quit']);
    expect(scene.timeLeft).toBe(VERDICT_MS + CLOSING_MS + 30_000);
    expect(onScreen(scene.wait(VERDICT_MS + CLOSING_MS - 1))).toBe('closing');
    expect(onScreen(scene.wait(1))).toBe('question');
  });

  it('a ruling on a guess does not bring the cheque back over a running clock', () => {
    const scene = timed().act('p1', 'quit').answer('p1', false);
    expect(onScreen(scene.wait(VERDICT_MS + CLOSING_MS).rule('p1', true, scene.game.last.question.id))).toBe(
      'question',
    );
  });

  it('a card does not linger over an audience’s time', () => {
    const scene = timed({ answerSeconds: 0, playAlongSeconds: 20 });
    expect(scene.refusal('p1', 'wait')).toBe('wrong_phase');
    expect(onScreen(scene.wait(CLOSING_MS))).toBe('question');
  });

  it('only the hot seat may ask to wait, once, and before its clock starts', () => {
    expect(timed().refusal('p2', 'wait')).toBe('not_your_turn');
    expect(timed().act('p1', 'wait').refusal('p1', 'wait')).toBe('already_done');
    expect(
      timed()
        .wait(CLOSING_MS + 1)
        .refusal('p1', 'wait'),
    ).toBe('wrong_phase');
    expect(timed().act('p1', 'dismiss', { card: 'opening' }).refusal('p1', 'wait')).toBe('wrong_phase');
    expect(timed().answer('p1', true).refusal('p1', 'wait')).toBe('wrong_phase');
    expect(new Scene('millionaire').refusal('p1', 'wait')).toBe('wrong_phase');
  });

  it.each(['fifty-fifty', 'flip'])('%s, used from behind the card, starts the clock', (name) => {
    const scene = timed().act('p1', 'wait').act('p1', 'lifeline', { name });
    expect([scene.game.waiting, scene.timeLeft >= 30_000]).toEqual([false, true]);
  });

  it('skip takes the card down without ending the run, and undo puts it back', () => {
    const scene = afterFirstRun().act('p2', 'wait').wait(HOUR).host('skip');
    expect([onScreen(scene), scene.prompt, scene.timeLeft]).toEqual(['question', ['answer', 'p2'], 30_000]);
    scene.host('undo').wait(HOUR);
    expect([onScreen(scene), scene.view.deadline]).toEqual(['closing', null]);
  });

  it('undo passes over a card, to the answer before it', () => {
    const scene = afterFirstRun().act('p2', 'wait').act('p2', 'dismiss', { card: 'closing' }).host('undo');
    expect([onScreen(scene), scene.prompt]).toEqual(['question', ['answer', 'p1']]);
  });

  it('a card that is dismissed in a pause leaves the whole clock for afterwards', () => {
    const scene = timed().act('p1', 'wait').host('pause').wait(HOUR).act('p1', 'dismiss', { card: 'opening' });
    expect(scene.wait(HOUR).host('resume').timeLeft).toBe(30_000);
  });

  it('the room does not wait for a player who is removed, and a team keeps its card', () => {
    expect(timed().act('p1', 'wait').host('remove', { player: 'p1' }).prompt).toEqual(['answer', 'p2']);
    const teams = timed({ teams: 2 }, 4).act('p1', 'wait').host('remove', { player: 'p1' });
    expect([teams.prompt, onScreen(teams.wait(HOUR))]).toEqual([['answer', 'p3'], 'opening']);
  });
});

describe('the host has a say over a card, whoever’s device is there', () => {
  const skip = (scene) => scene.host('skip', { cardFirst: true });

  it('holds it for a player who is away, and clears it for a whole clock', () => {
    const scene = afterFirstRun().host('hold-card').wait(HOUR);
    expect([onScreen(scene), scene.view.deadline]).toEqual(['closing', null]);
    expect([onScreen(scene.host('clear-card')), scene.timeLeft]).toEqual(['question', 30_000]);
    expect(scene.refusal('host', 'clear-card')).toBe('wrong_phase');
  });

  it.each([
    ['the rules', 'p1', timed],
    ['a verdict', 'p1', () => timed().answer('p1', true)],
    ['a cheque', 'p2', afterFirstRun],
    ['a held cheque', 'p2', () => afterFirstRun().host('hold-card').wait(HOUR)],
    ['an untimed cheque', 'p2', () => timed({ answerSeconds: 0 }).answer('p1', false).wait(HOUR)],
    ['the rules before an audience', 'p1', () => timed({ playAlongSeconds: 20 })],
  ])('the site’s Skip only takes down %s', (_, seat, begin) => {
    const scene = skip(begin());
    expect([onScreen(scene), scene.prompt]).toEqual(['question', ['answer', seat]]);
  });

  it('the site’s Skip closes a question that is on screen, and a program’s closes it behind a card too', () => {
    expect(skip(skip(afterFirstRun())).prompt).toEqual(['guess', 'p2']);
    expect(skip(timed().wait(CLOSING_MS)).prompt).toEqual(['guess', 'p1']);
    expect(afterFirstRun().host('skip').prompt).toEqual(['guess', 'p2']);
  });

  it('a bot is not held up', () => {
    const scene = new Scene('millionaire', { players: 1 }).host('add-bot', { skill: 'easy' }).start();
    expect(scene.answer('p1', false).refusal('host', 'hold-card')).toBe('wrong_phase');
  });
});

describe('a card that its player dismisses leaves every screen', () => {
  it('a verdict goes, without shortening the next clock, and the next verdict is shown', () => {
    const scene = timed().answer('p1', true).act('p1', 'dismiss', { card: 'verdict' });
    expect([onScreen(scene), scene.timeLeft]).toEqual(['question', VERDICT_MS + 30_000]);
    expect(onScreen(scene.answer('p1', true))).toBe('verdict');
  });

  it('the cheque is dismissed by its winner or the next player, and by nobody else', () => {
    const scene = afterFirstRun().act('p1', 'dismiss', { card: 'verdict' });
    expect([onScreen(scene), scene.refusal('p3', 'dismiss', { card: 'closing' })]).toEqual([
      'closing',
      'not_your_turn',
    ]);
    expect(onScreen(scene.act('p1', 'dismiss', { card: 'closing' }))).toBe('question');
    expect(scene.refusal('p1', 'dismiss', { card: 'verdict' })).toBe('wrong_phase');
  });

  it('the winner of a cheque does not start the next player’s clock', () => {
    const scene = afterFirstRun().act('p2', 'wait').act('p1', 'dismiss', { card: 'closing' }).wait(HOUR);
    expect([onScreen(scene), scene.view.deadline]).toEqual(['opening', null]);
    expect(scene.refusal('p1', 'dismiss', { card: 'opening' })).toBe('not_your_turn');
    scene.act('p2', 'dismiss', { card: 'opening' });
    expect([onScreen(scene), scene.timeLeft]).toEqual(['question', 30_000]);
  });

  it('the last cheque gives way to the winners, though the game is over', () => {
    const scene = timed({}, 1).act('p1', 'dismiss', { card: 'opening' }).answer('p1', false).wait(HOUR);
    expect([scene.view.status, onScreen(scene)]).toEqual(['over', 'closing']);
    expect(onScreen(scene.act('p1', 'dismiss', { card: 'closing' }))).toBe('winners');
  });

  it('a teammate may dismiss the team’s card', () => {
    expect(onScreen(timed({ teams: 2 }, 4).act('p3', 'dismiss', { card: 'opening' }))).toBe('question');
  });
});
