import { at, best } from '../../core/lists.ts';
import { refuse } from '../../core/problem.ts';
import words from '../../messages/en/server/games/quiz.ts';
import spectatorWords from '../../messages/en/server/spectators.ts';
import { say } from '../../messages/message.ts';
import { freshest } from '../../questions/bank.ts';
import { isForTieBreak } from '../../questions/kinds/guesses.ts';
import { places } from '../../questions/places.ts';
import type { Spectators } from '../../room/play/game.ts';
import type { Outside } from '../../room/play/outside.ts';
import type { Table } from '../../room/play/table.ts';
import type { OwnQuestion } from '../../room/state/state.ts';
import { answerers } from '../common/answer.ts';
import { drawBuiltIn } from '../common/built-in-question.ts';
import type { QuizOptions } from './contract.ts';

export const BUILT_IN_TIE_BREAKS: Outside<[], OwnQuestion[]> = { name: 'builtInTieBreaks' };

/** Enough to part the leaders, so that the standings, the podium and the report all agree on the winner. */
const STAKE = { gain: 1, loss: 0 };

function fromPack({ bank, opened }: Table): number | undefined {
  const { questions } = bank.pack;
  const unasked = places(bank.pack).filter(
    (place) => at(questions, place).kind === 'nearest' && !opened.includes(place),
  );
  const setAside = unasked.filter((place) => isForTieBreak(at(questions, place)));
  // Everybody would hit an easy one exactly, and still be level.
  return best(
    freshest(bank, setAside.length > 0 ? setAside : unasked, 1),
    (place) => at(questions, place).difficulty ?? 0,
  )[0];
}

/** From a tie-break on, the contestants that it is between. */
export function tiedIn({ question, last, options }: Table<unknown, QuizOptions>): readonly string[] | undefined {
  return options.tieBreakFor ?? (question ?? last)?.among;
}

export function isTieBreak(table: Table<unknown, QuizOptions>): boolean {
  return tiedIn(table) !== undefined;
}

export function requireTied({ options, contestants }: Table<unknown, QuizOptions>): void {
  if (options.tieBreakFor?.some((id) => !contestants.includes(id))) refuse('invalid_move', words.noSuchLeader());
}

/** In a quiz that is only a tie-break, all who are not in it. */
export function outsiders({ options: { tieBreakFor }, contestants }: Table<unknown, QuizOptions>): Spectators {
  return {
    contestants: contestants.filter((id) => tieBreakFor && !tieBreakFor.includes(id)),
    why: spectatorWords.tieBreak(),
  };
}

export function askTieBreak(table: Table<unknown, QuizOptions>, among: string[]): void {
  const source = fromPack(table);
  table.openQuestion({
    ...(source === undefined ? drawBuiltIn(table, table.lookUp(BUILT_IN_TIE_BREAKS)) : { source }),
    among,
    category: say(words.tieBreak()),
    value: STAKE.gain,
    stake: STAKE,
    stakes: {},
    choices: null,
  });
  // A team has one guess, since a larger one would otherwise have more chances.
  const { of = among, presented } = answerers(table, null);
  const asked = of.filter((id) => among.includes(id));
  table.ask({ phase: 'answer', turn: null, of: asked, presented, seconds: table.options.answerSeconds });
}
