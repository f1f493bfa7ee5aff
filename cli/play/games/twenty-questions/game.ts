import type { TwentyQuestionsView } from '../../../../shared/games/twenty-questions/contract.ts';
import titleWords from '../../../../shared/messages/en/site/games/twenty-questions/title.ts';
import words from '../../../../shared/messages/en/terminal/games/twenty-questions.ts';
import { paint } from '../../../text.ts';
import { option, pick, type TerminalGame, type Turn } from '../../game.ts';
import type { Move } from '../../room.ts';
import { confirm, guess, nameThing, rivalsHere, scene } from './guesser.ts';

async function reply(turn: Turn<TwentyQuestionsView>): Promise<Move> {
  const { view, terminal, asking } = turn;
  const { phase, canGoBack, guesser } = view.game;
  const isQuestion = phase === 'ask';
  const isGraded = isQuestion && guesser;
  const replies = [
    option('Y', words.yes(), 'tree-guess', { reply: 'yes' }),
    option('N', words.no(), 'tree-guess', { reply: 'no' }),
    ...(isGraded ? [option('P', words.probably(), 'tree-guess', { reply: 'probably' })] : []),
    ...(isQuestion ? [option('U', words.unsure(), 'tree-guess', { reply: 'unsure' })] : []),
    ...(isGraded ? [option('O', words['probably-not'](), 'tree-guess', { reply: 'probably-not' })] : []),
    ...(canGoBack ? [option('B', words.back(), 'tree-guess', { reply: 'back' })] : []),
    ...(isQuestion ? [option('H', words.hint(), 'hint', {})] : []),
  ];
  const chosen = await terminal.choose<Move | string>([...replies, ...rivalsHere(turn)], asking);
  return typeof chosen === 'string' ? guess(turn, chosen) : chosen;
}

async function teach(turn: Turn<TwentyQuestionsView>): Promise<Move> {
  const { view, terminal, asking } = turn;
  const thing = view.game.thing ?? (await terminal.line(words.askThing(), asking));
  const question = thing && (await terminal.line(words.askQuestion({ thing, guess: view.game.prompt }), asking));
  if (!question) return ['pass', {}];
  terminal.say(words.askReply({ thing }));
  return pick(turn, [
    option('Y', words.yes(), 'teach', { thing, question, reply: 'yes' }),
    option('N', words.no(), 'teach', { thing, question, reply: 'no' }),
  ]);
}

function underWay({ phase, prompt, asked, hint, thing, record }: TwentyQuestionsView): string[] {
  if (phase === 'guess') return [paint('bold', words.guess({ thing: prompt }))];
  const changed = thing === null ? [] : [words.changed({ thing })];
  if (phase === 'teach') return thing === null ? [words.stumped(), words.record(record)] : changed;
  const hinted = hint ? [words.hintGiven(hint)] : [];
  return [...changed, paint('bold', words.question({ number: asked + 1, question: prompt })), ...hinted];
}

function ending({ outcome, notLearned, astray, thing, record }: TwentyQuestionsView): string[] {
  return [
    ...[outcome, notLearned].flatMap((key) => (key ? words[key]() : [])),
    ...(astray ? [words.astray(astray), words.replies({ ...astray, thing: thing ?? '' })] : []),
    words.record(record),
  ];
}

export default {
  title: titleWords.title(),
  rules: words.rules(),
  scene(view) {
    const { game } = view;
    if (game.guesser) return scene(view, game.guesser);
    return game.phase === 'over' ? ending(game) : underWay(game);
  },
  asksAnew: ({ game }) => game.guesser?.due?.id,
  prompts: { confirm, 'tree-guess': reply, teach: (turn) => (turn.view.game.guesser ? nameThing : teach)(turn), guess },
} satisfies TerminalGame<TwentyQuestionsView>;
