import type { QuizView } from '../../../../shared/games/quiz/contract.ts';
import type { View } from '../../../../shared/games/views.ts';
import titleWords from '../../../../shared/messages/en/site/games/quiz/title.ts';
import words from '../../../../shared/messages/en/terminal/games/quiz.ts';
import { allOf } from '../../../../shared/messages/lists.ts';
import { paint } from '../../../text.ts';
import { contestantName, type TerminalGame } from '../../game.ts';
import { askAnswer, questionLines, verdictLines } from '../common/questions.ts';

function titleCard({ round: { number: round, title, size }, rounds }: QuizView): string[] {
  const heading = title === null ? words.round({ round, rounds }) : words.titledRound({ round, rounds, title });
  return [paint('bold', heading), words.size({ count: size })];
}

function heading(view: View<QuizView>): string {
  const names = view.game.tieBreak?.map((id) => contestantName(view, id));
  return names ? words.tieBreak({ names: allOf(names) }) : words.progress(view.game);
}

export default {
  title: titleWords.title(),
  rules: words.rules(),
  scene(view) {
    const { game } = view;
    if (game.question) return [heading(view), ...questionLines(game.question)];
    return game.phase === 'title' ? titleCard(game) : [];
  },
  verdicts: verdictLines,
  prompts: { answer: askAnswer },
} satisfies TerminalGame<QuizView>;
