import type { ThingList } from '../../../../shared/api/schemas/matrices.ts';
import { LIMITS } from '../../../../shared/core/limits.ts';
import type { GuesserView, TwentyQuestionsView } from '../../../../shared/games/twenty-questions/contract.ts';
import type { View } from '../../../../shared/games/views.ts';
import words from '../../../../shared/messages/en/terminal/games/guesser.ts';
import common from '../../../../shared/messages/en/terminal/games/twenty-questions.ts';
import { listOf } from '../../../../shared/messages/lists.ts';
import { paint } from '../../../text.ts';
import { nameOf, option, type Turn } from '../../game.ts';
import type { Move } from '../../room.ts';
import type { Choice } from '../../terminal.ts';

// What the game with a matrix has in place of the tree's.

type GuesserTurn = Turn<TwentyQuestionsView>;

export function confirm({ view, terminal, asking }: GuesserTurn): Promise<Move> {
  const guess = view.game.guesser?.due?.id ?? 0;
  // These are not Y and N, since a key that was meant for the question would end the game.
  const choices = [
    option('R', words.right(), 'confirm', { guess, right: true }),
    option('W', words.wrong(), 'confirm', { guess, right: false }),
  ];
  return terminal.choose(choices, asking);
}

/** The computer's next question puts the prompt up afresh, and must not cost a player what they have typed. */
export async function guess({ view, terminal, asking }: GuesserTurn, seat?: string): Promise<Move> {
  const name = `guess ${seat} ${view.game.guesser?.thinker}`;
  for (;;) {
    const thing = await terminal.line(words.askGuess(), { ...asking, hidden: false, name });
    if (thing) return seat ? ['guess', { thing }, seat] : ['guess', { thing }];
  }
}

/** A number key for each of the other players at the thinker's keyboard who may still guess. */
export function rivalsHere({ view, room }: GuesserTurn): Choice<string>[] {
  const { guesser, phase } = view.game;
  if (!guesser || phase !== 'ask') return [];
  return room.ids
    .filter((id) => guesser.guessesLeft[id])
    .slice(0, 9)
    .map((id, index) => ({ key: String(index + 1), label: words.rivalGuesses({ name: nameOf(view, id) }), value: id }));
}

/** What the matrix knows is offered first, so that a slip of spelling adds no twin. */
export async function nameThing({ view, room, terminal, asking }: GuesserTurn): Promise<Move> {
  const typed = await terminal.line(common.askThing(), asking);
  if (!typed) return ['pass', {}];
  const matrix = encodeURIComponent(String(view.setup.options.matrix));
  const found = await room.read<ThingList>(`/matrices/${matrix}/things?${new URLSearchParams({ search: typed })}`);
  if (!found || found.exact || found.things.length === 0) return ['teach', { thing: typed }];
  terminal.say(words.didYouMean());
  const known = found.things
    .slice(0, LIMITS.thingsOffered)
    .map(({ name }, index) => option(String(index + 1), name, 'teach', { thing: name }));
  return terminal.choose([...known, option('N', words.isNew({ thing: typed }), 'teach', { thing: typed })], asking);
}

function underWay(
  view: View<TwentyQuestionsView>,
  { thinker, topic, turns, suspects, guesses, due }: GuesserView,
): string[] {
  const { phase, prompt, hint } = view.game;
  const named = ({ player, text }: GuesserView['guesses'][number]): { name: string; thing: string } => ({
    name: nameOf(view, player),
    thing: text,
  });
  const winner = guesses.find(({ right }) => right);
  if (phase === 'teach') return [winner ? words.namedFirst(named(winner)) : common.stumped()];
  if (due) return [paint('bold', words.hasGuess(named(due)))];
  const last = turns.at(-1);
  const wrong = guesses.filter(({ right }) => right === false).map(({ text }) => text);
  const turn = { number: turns.length + 1, most: LIMITS.guesserTurns, suspects, prompt };
  return [
    last
      ? paint('dim', words.lastReply({ prompt: last.prompt, reply: common[last.reply]() }))
      : words[topic === null ? 'thinks' : 'thinksOfTopic']({ name: nameOf(view, thinker), topic: topic ?? '' }),
    ...(wrong.length > 0 ? [paint('dim', words.wrongGuesses({ things: listOf(wrong) }))] : []),
    paint('bold', words[phase === 'ask' ? 'question' : 'guess'](turn)),
    ...(hint ? [common.hintGiven(hint)] : []),
  ];
}

function ending({ outcome, thing, notLearned, record }: TwentyQuestionsView, guesser: GuesserView): string[] {
  const counts = guesser.turns.map(({ suspects }) => String(suspects));
  return [
    ...(thing === null ? [] : [words.itWas({ thing })]),
    ...(outcome ? [common[outcome]()] : []),
    ...(notLearned ? [words.notLearned({ why: notLearned })] : []),
    ...(counts.length > 0 ? [words.narrowed({ counts: listOf(counts) })] : []),
    ...guesser.disagreements.flatMap(({ question, said, expected }) => [
      words.disagreed({ question }),
      words.replies({ said: common[said](), expected: common[expected]() }),
    ]),
    common.record(record),
  ];
}

export function scene(view: View<TwentyQuestionsView>, guesser: GuesserView): string[] {
  return view.game.phase === 'over' ? ending(view.game, guesser) : underWay(view, guesser);
}
