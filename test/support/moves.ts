import { below, pick, shuffled } from '../../shared/core/random.ts';
import { answerTo, WRONG } from './packs.ts';

const openSpots = (board) =>
  board.flatMap(({ cards }, category) => cards.flatMap(({ used }, card) => (used ? [] : { category, card })));

/** A legal answer, which is mostly right for a question of `makePack`. */
export function randomAnswer(question, random) {
  if (question.kind === 'nearest') return { text: String(below(random, 20) * 5) };
  if (question.kind) {
    const letters = shuffled(random, question.choices).map(({ letter }) => letter);
    return { choices: question.kind === 'order' ? letters : letters.slice(1) };
  }
  if (!question.choices) return { text: random() < 0.6 ? answerTo(question) : WRONG };
  const right = question.choices.find(({ text }) => text === answerTo(question));
  return { choice: (random() < 0.8 && right ? right : pick(random, question.choices)).letter };
}

const BODIES = {
  choose: ({ board }, random) => pick(random, openSpots(board)),
  call: (_game, random) => ({ call: pick(random, ['higher', 'lower']) }),
  'tree-guess': ({ phase }, random) => ({
    reply: pick(random, phase === 'ask' ? ['yes', 'no', 'unsure'] : ['yes', 'no']),
  }),
  confirm: ({ guesser }, random) => ({
    guess: guesser.due.id,
    right: random() < 0.2,
  }),
  teach: (_game, random) => {
    const number = below(random, 1e9);
    return { thing: `thing ${number}`, question: `Is it number ${number}?`, reply: pick(random, ['yes', 'no']) };
  },
  redeem: (_game, random) => ({ use: random() < 0.5 }),
  wager: ({ wager, finalLimits }, random, seat) => {
    const { min, max } = wager ?? { min: 0, max: finalLimits[seat] };
    return { amount: min + below(random, max - min + 1) };
  },
  lifeline: ({ lifelines }) => ({ name: Object.keys(lifelines).find((name) => lifelines[name] === null) }),
  answer: ({ question }, random) => randomAnswer(question, random),
};

/** A legal move for one of those who are waited for, from what any onlooker can see. */
export function randomMove(view, random) {
  const seat = pick(random, view.waitingFor);
  const action = view.moves.includes('answer') && random() < 0.6 ? 'answer' : pick(random, view.moves);
  return { seat, action, body: BODIES[action]?.(view.game, random, seat) ?? {} };
}

/** The same, for the host to make in that player's place. Undefined if the host's view offers none. */
export function hostsMove(view, random) {
  const moves = view.moves.filter((move) => view.actions.includes(move));
  if (moves.length === 0 || view.waitingFor.length === 0) return undefined;
  const { seat, action, body } = randomMove({ ...view, moves }, random);
  return { action, body: action === 'wager' ? { ...body, player: seat } : body };
}
