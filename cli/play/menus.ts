import { afterRoundIn } from '../../shared/games/common/after-round.ts';
import { hasOpenQuestion } from '../../shared/games/common/open-question.ts';
import type { GameKind, View } from '../../shared/games/views.ts';
import words from '../../shared/messages/en/terminal/play.ts';
import presenting from '../../shared/messages/en/terminal/presenting.ts';
import { listOf } from '../../shared/messages/lists.ts';
import { paint } from '../text.ts';
import { listNames, option, type Turn } from './game.ts';
import { GAME_KINDS, loadGame } from './games/registry.ts';
import type { Move } from './room.ts';
import { type Asking, type Choice, Left, MenuWanted, type Terminal } from './terminal.ts';

const ADDED_MINUTES = 5;

const hostMoves = (view: View): Choice<Move>[] => [
  option('S', words.start(), 'start', {}),
  option('B', words.addBot(), 'add-bot', { skill: 'medium' }),
  option('P', words.pause(), 'pause', {}),
  option('P', words.resume(), 'resume', {}),
  ...(hasOpenQuestion(view) && !view.standings ? [option('A', presenting.showAnswer(), 'next', {})] : []),
  ...(view.standings ? [] : [option('S', presenting.standings(), 'standings', { show: true })]),
  option('T', presenting.addTime({ minutes: ADDED_MINUTES }), 'add-time', { minutes: ADDED_MINUTES }),
  option('U', words.undo(), 'undo', {}),
  option('K', words.skip(), 'skip', {}),
  option('R', words[afterRoundIn(view)](), 'next-round', {}),
  option('E', words.end(), 'end', {}),
];

/** Asks again after Tab, for the prompts that have no menu to open. */
export async function ignoringTab<Value>(ask: () => Promise<Value>): Promise<Value> {
  return ask().catch((error: unknown) => (error instanceof MenuWanted ? ignoringTab(ask) : Promise.reject(error)));
}

async function chooseOrLeave<Value>(terminal: Terminal, choices: Choice<Value>[], asking?: Asking): Promise<Value> {
  const leave = { key: 'Q', label: words.leave(), value: new Left() };
  const chosen = await ignoringTab(() => terminal.choose<Value | Left>([...choices, leave], asking));
  if (chosen instanceof Left) throw chosen;
  return chosen;
}

function gameChoices(): Promise<Choice<GameKind>[]> {
  const choices = GAME_KINDS.map(async (kind, index) => ({
    key: (index + 1).toString(36),
    label: (await loadGame(kind)).title,
    value: kind,
  }));
  return Promise.all(choices);
}

export async function chooseGame(terminal: Terminal): Promise<GameKind> {
  return chooseOrLeave(terminal, await gameChoices());
}

/** Offers to leave, and the host's moves if the room was opened here. Gives null if the player carries on. */
export async function menu({ view, room, terminal, asking }: Turn<View['game']>): Promise<Move | null> {
  const { status, setup } = view;
  const showing = { ...asking, hidden: false };
  const actions = (await room.hostView())?.actions ?? [];
  const offered = (moves: Choice<Move>[]): Choice<Move | null>[] =>
    moves.filter(({ value: [name] }) => actions.includes(name));
  if (status === 'over' && room.hostToken) {
    terminal.say('', words.anotherGame());
    const games = (await gameChoices()).map(({ key, label, value: game }) =>
      option(key, label, 'next-game', { game, options: game === setup.game ? setup.options : {} }),
    );
    return chooseOrLeave(terminal, offered([...games, option('B', presenting.tieBreak(), 'tie-break', {})]), showing);
  }
  const choices = offered(hostMoves(view));
  if (status === 'playing') choices.push({ key: 'C', label: words.carryOn(), value: null });
  return chooseOrLeave(terminal, choices, showing);
}

/** Asks the host for a verdict on the first group of answers that is waiting for one. */
export async function askVerdict({ view, room, terminal, asking }: Turn<View['game']>): Promise<Move | null> {
  const docket = (await room.hostView())?.console?.dockets.find(({ open }) => open);
  const group = docket?.groups.find(({ pending }) => pending);
  const player = group?.players[0];
  if (!docket || !group || !player) return null;
  const [players, { response }] = [listNames(view, group.players), group];
  terminal.say(
    paint('bold', response === null ? words.judgeSpoken({ players }) : words.judgeTyped({ players, response })),
    words.answerKey({ answers: listOf(docket.key ? [docket.key.answer, ...docket.key.accept] : []) }),
  );
  const rule = { player, question: docket.question };
  return terminal.choose(
    [
      option('Y', words.right(), 'rule', { ...rule, right: true }),
      option('N', words.wrong(), 'rule', { ...rule, right: false }),
    ],
    { signal: asking.signal },
  );
}
