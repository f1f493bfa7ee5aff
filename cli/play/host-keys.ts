import { hasOpenQuestion } from '../../shared/games/common/open-question.ts';
import type { View } from '../../shared/games/views.ts';
import words from '../../shared/messages/en/terminal/presenting.ts';
import { isPresenting } from '../../shared/room/state/rules.ts';
import { contestantName, listNames, option, peopleAwaited, promptFor, type TerminalGame, type Turn } from './game.ts';
import { isHeld } from './presented.ts';
import type { Move } from './room.ts';
import type { Choice } from './terminal.ts';

// What the host does in a presented game, while no seat at this keyboard has a move.

type Task = () => Promise<Move[]>;

const MOST_GROUPS = 9;

function task(key: string, label: string, value: Task): Choice<Task> {
  return { key, label, value };
}

function moveKey(key: string, label: string, ...move: Move): Choice<Task> {
  return task(key, label, async () => [move]);
}

function nextKey(view: View): Choice<Task> {
  if (isHeld(view)) return moveKey(' ', words.next(), 'next', {});
  if (view.standings) return moveKey(' ', words.back(), 'standings', { show: false });
  return moveKey(' ', hasOpenQuestion(view) ? words.showAnswer() : words.closeWagers(), 'next', {});
}

/** Contestants go by the numbers that the marks are listed with, since there may be more of them than keys. */
async function askMarks(turn: Turn, asking: string, right: boolean | null): Promise<Move[]> {
  const { question, contestants = [] } = turn.view.marks ?? {};
  for (;;) {
    const numbers = (await turn.terminal.line(asking, turn.asking)).match(/[^\s,]+/g) ?? [];
    const players = numbers.flatMap((number) => (/^\d+$/.test(number) && contestants[Number(number) - 1]?.id) || []);
    if (players.length === numbers.length) return players.map((player) => ['rule', { player, right, question }]);
    turn.terminal.say(words.badNumbers({ most: contestants.length }));
  }
}

function markKeys(turn: Turn): Choice<Task>[] {
  const { view } = turn;
  if (!view.marks || view.standings || !(hasOpenQuestion(view) || view.game.phase === 'reveal')) return [];
  return [
    task('R', words.markRight(), () => askMarks(turn, words.whoRight(), true)),
    task('W', words.markWrong(), () => askMarks(turn, words.whoWrong(), false)),
    task('C', words.clearMarks(), () => askMarks(turn, words.whoseMarks(), null)),
  ];
}

function verdictKeys({ view, terminal, asking }: Turn): Choice<Task>[] {
  const docket = view.console?.dockets.find(({ open }) => !open);
  const groups = docket?.groups.filter(({ response }) => response !== null) ?? [];
  if (!docket || groups.length === 0 || view.game.phase !== 'reveal' || view.marks || view.standings) return [];
  const reversals = groups.slice(0, MOST_GROUPS).map(({ response, players, right }, index) => {
    const values = { response: response ?? '', players: listNames(view, players) };
    const rule = { player: players[0] ?? '', right: !right, question: docket.question };
    return option(String(index + 1), right ? words.reject(values) : words.accept(values), 'rule', rule);
  });
  const ask: Task = async () => {
    const move = await terminal.choose<Move | null>(
      [...reversals, { key: '0', label: words.keep(), value: null }],
      asking,
    );
    return move ? [move] : [];
  };
  return [task('V', words.changeVerdict(), ask)];
}

/** Asks the game's own prompt, in place of the first person who is awaited. Undefined if the host may not. */
function standIn(turn: Turn, game: TerminalGame): Choice<Task> | undefined {
  const { view, terminal } = turn;
  const prompt = promptFor(view, game);
  const [person] = peopleAwaited(view);
  if (!prompt || !person) return undefined;
  const { id: seat, team = seat } = person;
  return task('M', words.moveFor({ name: contestantName(view, team) }), async () => {
    const [action, body] = await prompt({ ...turn, view: { ...view, you: { role: 'player', id: seat } } }).catch(
      (error: Error) => {
        if (error.name === 'AbortError') terminal.dropTyping();
        throw error;
      },
    );
    // A prompt that is nobody's turn takes a reply from each contestant, so the move must say whose it is.
    return [[action, view.turn === null ? { ...body, player: seat } : body] as Move];
  });
}

/** The keys that the host has just now, which may be none. */
function hostKeys(turn: Turn, game: TerminalGame): Choice<Task>[] {
  const { view } = turn;
  const forPlayer = standIn(turn, game);
  const own =
    view.actions.includes('next') || view.standings ? [nextKey(view), ...markKeys(turn), ...verdictKeys(turn)] : [];
  const standings =
    isHeld(view) && !view.standings ? [moveKey('S', words.standings(), 'standings', { show: true })] : [];
  const tieBreak = view.actions.includes('tie-break') ? [moveKey('B', words.tieBreak(), 'tie-break', {})] : [];
  return [...(forPlayer ? [forPlayer] : []), ...own, ...standings, ...tieBreak];
}

export function mayPresent({ view, room, terminal }: Turn<View['game']>): boolean {
  if (!room.hostToken || !isPresenting(view)) return false;
  if (view.paused) return view.standings !== undefined;
  // A pipe's keys are for the prompts to come, so they are kept while the show moves on by itself.
  if (!terminal.interactive) return view.wakeAt === null;
  const isLeftToBots = view.waitingFor.length > 0 && peopleAwaited(view).length === 0 && !view.unnamed;
  return !isLeftToBots || view.marks !== undefined;
}

/** Asks the host for a key and plays it. False if there is nothing for the host to do. */
export async function present(turn: Turn<View['game']>, game: TerminalGame, waitingLine: string): Promise<boolean> {
  const { view, room, terminal } = turn;
  const own = mayPresent(turn) && (await room.hostView());
  if (!own || own.step !== view.step) return false;
  const asking = { signal: turn.asking.signal };
  const keys = hostKeys({ ...turn, view: own, asking } as Turn, game);
  if (keys.length === 0) return false;
  if (peopleAwaited(own).length > 0 && !view.paused) terminal.say(waitingLine);
  const chosen = await terminal.choose(keys, asking);
  for (const move of await chosen()) await room.play(view, move, room.hostToken);
  return true;
}
