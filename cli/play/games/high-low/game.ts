import type { HighLowView } from '../../../../shared/games/high-low/contract.ts';
import titleWords from '../../../../shared/messages/en/site/games/high-low/title.ts';
import words from '../../../../shared/messages/en/terminal/games/high-low.ts';
import { paint } from '../../../text.ts';
import { nameOf, option, pick, type TerminalGame } from '../../game.ts';

const SUITS: Record<string, string> = { S: '♠', H: '♥', D: '♦', C: '♣' };

function face(card: string | null): string {
  if (!card) return '[ ? ]';
  return paint(/[HD]$/.test(card) ? 'red' : 'bold', `[ ${card.slice(0, -1)}${SUITS[card.slice(-1)]} ]`);
}

export default {
  title: titleWords.title(),
  rules: words.rules(),
  scene(view) {
    const { left, right, higher, points, sides, deck, discards, odds, calls } = view.game;
    const lines = [words.piles({ deck, discards })];
    if (left) lines.push([face(left), face(right), ...(higher ? [words.higherCard({ side: higher })] : [])].join('  '));
    if (sides) {
      const duel = { name: nameOf(view, sides.left), ...points };
      lines.push(sides.right ? words.duel({ ...duel, rival: nameOf(view, sides.right) }) : words.duelWithHouse(duel));
    }
    if (right && odds !== null) lines.push(words.odds({ percent: Math.round(odds * 100) }));
    return [...lines, ...Object.entries(calls).map(([id, call]) => words.called({ name: nameOf(view, id), call }))];
  },
  events: { reshuffled: () => words.reshuffled() },
  prompts: {
    'draw-card': (turn) =>
      pick({ ...turn, asking: { ...turn.asking, hidden: false } }, [option(' ', words.draw(), 'draw-card', {})]),
    call: (turn) =>
      pick(turn, [
        option('H', words.higher(), 'call', { call: 'higher' }),
        option('L', words.lower(), 'call', { call: 'lower' }),
      ]),
  },
} satisfies TerminalGame<HighLowView>;
