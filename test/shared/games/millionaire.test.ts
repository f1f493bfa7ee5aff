import { describe, expect, it } from 'vitest';
import { formatMoney } from '../../../shared/games/millionaire/ladders.ts';
import { fourChoices } from '../../../shared/questions/four-choices.ts';
import { makePack, packOf } from '../../support/packs.ts';
import { seeded } from '../../support/random.ts';
import { Scene } from '../../support/scene.ts';

function atLevel(level, more = {}) {
  const scene = new Scene('millionaire', { players: 1, ...more }).start();
  while (scene.game.level < level) scene.answer('p1', true);
  return scene;
}
const difficulties = (scene) => scene.state.opened.map((place) => scene.bank.pack.questions[place].difficulty);

describe('the ladder', () => {
  it('climbs through easy, medium and hard to five crore', () => {
    const scene = atLevel(15).answer('p1', true);
    expect(difficulties(scene).join('')).toMatch(/^[12]{5}3{5}[45]{5}$/);
    expect(scene.game.runs).toMatchObject([{ outcome: 'won', winnings: 50_000_000 }]);
  });

  it.each([
    [5, 0],
    [6, 1000],
    [10, 1000],
    [11, 32_000],
  ])('drops a wrong answer at question %i to %i', (level, safe) => {
    expect(atLevel(level, { options: { ladder: 'us' } }).answer('p1', false).scores).toEqual([safe]);
  });

  it('borrows from the nearest tier when one runs dry', () => {
    const pack = packOf(makePack(20, 5).questions.filter(({ difficulty }) => difficulty <= 3));
    expect(difficulties(atLevel(15, { pack })).slice(5)).toEqual(Array(10).fill(3));
  });

  it('writes rupees with Indian grouping', () => {
    expect([640_000, 1_250_000, 50_000_000].map((amount) => formatMoney(amount, 'kbc'))).toEqual([
      '₹6,40,000',
      '₹12,50,000',
      '₹5 crore',
    ]);
    expect(formatMoney(125_000, 'uk')).toBe('£125,000');
  });
});

describe('lifelines', () => {
  it('work once each, and both on one question', () => {
    const scene = atLevel(2);
    const first = scene.game.question.text;
    scene.act('p1', 'lifeline', { name: 'flip' });
    expect([scene.game.question.choices.length, scene.game.last.question.text]).toEqual([4, first]);
    scene.act('p1', 'lifeline', { name: 'fifty-fifty' });
    const removed = [...'ABCD'].filter(
      (letter) => !scene.game.question.choices.some((choice) => choice.letter === letter),
    );
    expect([removed.length, scene.game.lifelines]).toEqual([2, { 'fifty-fifty': 2, flip: 2 }]);
    expect(scene.refusal('p1', 'answer', { choice: removed[0] })).toBe('invalid_move');
    expect(scene.refusal('p1', 'lifeline', { name: 'flip' })).toBe('invalid_move');
    expect(scene.answer('p1', true).game.level).toBe(3);
  });
});

describe('quitting', () => {
  it.each([true, false])('keeps the winnings when the guess for fun is %s', (right) => {
    const scene = atLevel(8).act('p1', 'quit');
    expect(scene.refusal('p1', 'lifeline', { name: 'flip' })).toBe('wrong_phase');
    expect(scene.answer('p1', right).game.runs).toMatchObject([{ outcome: 'quit', level: 8, winnings: 80_000 }]);
  });

  it('is what a time-out counts as', () => {
    expect(atLevel(3, { options: { answerSeconds: 30 } }).timeOut().prompt).toEqual(['guess', 'p1']);
  });
});

describe('the pack', () => {
  it('needs sixteen questions a seat, not counting true or false ones', () => {
    const pack = packOf([...makePack(6, 5).questions, { text: 'Is it?', answer: 'True', choices: ['True', 'False'] }]);
    expect(() => new Scene('millionaire', { players: 2, pack })).toThrow(/lacks 2 questions.+teams/);
    expect(new Scene('millionaire', { players: 1, pack }).join('Late').refusal('host', 'start')).toBe('pack_too_small');
  });

  it('lends like answers from the same category to a question without decoys', () => {
    const ask = (category) => (answer) => ({ category, text: `${answer}?`, answer });
    const dates = ['1066', '1492', '1789', '1914', 'Napoleon'].map(ask('Dates'));
    const pack = packOf([...dates, ...['2001', 'Oslo', 'Lima'].map(ask('Other'))]);
    expect(fourChoices(pack, dates[0], seeded(3)).sort()).toEqual(['1066', '1492', '1789', '1914']);
  });

  it('keeps the answer when a question has more than four choices', () => {
    const question = { text: '?', answer: 'f', choices: [...'abcdef'] };
    for (const seed of [1, 2, 3])
      expect(fourChoices(packOf([question]), question, seeded(seed))).toMatchObject({ length: 4, 3: 'f' });
  });
});
