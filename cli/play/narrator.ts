import type { GameView, View } from '../../shared/games/views.ts';
import type { RoomEvent } from '../../shared/room/views/schema.ts';
import { verdictLines } from './games/quiz.ts';
import { gameOf } from './games/registry.ts';
import { lobbyLines, scoresLine, winnersLine } from './standings.ts';
import type { Terminal } from './terminal.ts';
import { nameOf, paint } from './text.ts';

const SECTORS: Record<string, string> = {
  category: 'a category',
  'players-choice': "player's choice",
  'opponents-choice': "opponents' choice",
};

function eventLine(view: View, { type, player, name = '', amount }: RoomEvent): string | undefined {
  const who = nameOf(view, player);
  const lines: Record<string, string> = {
    joined: `${name || 'Someone'} joins.`,
    spun: `${who} spins: ${SECTORS[name] ?? name.replace('-', ' ')}.`,
    'category-empty': `${name} has no question left.`,
    'token-won': `${who} gets a token.`,
    'token-spent': `${who} spends a token.`,
    bankrupted: `${who} loses ${amount} points.`,
    'daily-double': 'Daily Double!',
    'lifeline-used': `${who} uses ${name}.`,
    quit: `${who} quits, and keeps the winnings.`,
    buzzed: `${who} buzzes first.`,
    'counted-late': `${who}'s move came in time, and counts.`,
    resumed: 'The game goes on.',
    undone: 'The host takes back a step.',
    removed: 'The host removes a player.',
    adjusted: `The host changes ${who}'s score by ${amount}.`,
    'ruled-right': `The host rules that ${who} was right.`,
    'ruled-wrong': `The host rules that ${who} was wrong.`,
    reshuffled: 'The discards are shuffled back into the deck.',
  };
  return lines[type];
}

function news(view: View, after: number, here: string[]): string[] {
  const events = view.events.filter(({ n }) => n > after);
  const closed = events.findLast(({ type }) => type === 'question-closed');
  const last = view.game && 'last' in view.game && view.game.last;
  return events.flatMap((event) => {
    if (event === closed && last) return verdictLines(view, last, here, gameOf(view).hidesPoints);
    const line = eventLine(view, event);
    return line ? paint('yellow', line) : [];
  });
}

function scene(view: View, here: string[]): string[] {
  if (!view.game) return lobbyLines(view);
  const lines = [paint('dim', scoresLine(view, here)), ...gameOf(view).scene(view as View<GameView>)];
  return view.status === 'over' ? [...lines, paint('bold', `Game over. ${winnersLine(view)}`)] : lines;
}

/** Gives a function that prints what is new in each view, for the seats `here`. */
export function narrator(terminal: Terminal, first: View, here: string[]): (view: View) => void {
  let [heard, shown, status] = [first.events.at(-1)?.n ?? 0, '', ''];
  return (view) => {
    const { title, rules } = gameOf(view);
    if (view.status === 'playing' && status !== 'playing') {
      terminal.say('', paint('bold', `★ ${title.toUpperCase()} ★`), rules, 'Tab opens the menu. Ctrl+C leaves.');
    }
    const [happened, now] = [news(view, heard, here), scene(view, here).join('\n')];
    if (happened.length > 0) terminal.say(...happened);
    if (now !== shown) terminal.say('', now);
    [heard, shown, status] = [view.events.at(-1)?.n ?? heard, now, view.status];
  };
}
