import { isObscene } from '../../core/obscene.ts';
import { refuse } from '../../core/problem.ts';
import words from '../../messages/en/server/games/twenty-questions.ts';
import treeWords from '../../messages/en/server/trees.ts';
import { say } from '../../messages/message.ts';
import type { Phase } from '../../room/play/game.ts';
import {
  CONTRACT,
  type ThinkersReply,
  TREE_BODIES,
  type TwentyQuestions,
  type TwentyQuestionsOptions,
} from './contract.ts';
import { matrixGame } from './matrix-game.ts';
import { type Known, TALLY, type Taught, TREE, TREE_CLOSED, type TreeFacts } from './outside.ts';
import { spectators } from './spectators.ts';
import { sameThing } from './things.ts';
import { type Branches, type Lesson, otherSide, ROOT, type TreeRecord } from './tree.ts';
import {
  askPlayer,
  earlierGuesses,
  endUnlearned,
  goBack,
  goTo,
  inPlay,
  leaveFootprint,
  nodeAt,
  sendLesson,
  type TreeTable,
  type TwentyQuestionsState,
  thingBelow,
} from './walk.ts';

type TreePhase<Value> = Phase<TwentyQuestionsState, TwentyQuestionsOptions, Value>;

function findTree(table: TreeTable): TreeFacts {
  return table.lookUp(TREE, table.options.tree) ?? refuse('not_found', treeWords.noSuchTree());
}

function treeGuess({ game }: TreeTable, { reply }: { reply: ThinkersReply }): ThinkersReply {
  if (reply === 'back' && game.trail.length === 0) refuse('invalid_move', words.nothingToTakeBack());
  if (reply === 'unsure' && !game.node.branches) refuse('invalid_move', words.yesOrNo());
  return reply;
}

function hint(table: TreeTable): undefined {
  const { yes, no } = table.game.node.branches as Branches;
  table.game.hint ??= { yes: thingBelow(table, yes), no: thingBelow(table, no) };
}

/** Puts the game's result in the tree's record, or takes it out again. */
function tally(table: TreeTable, { outcome }: TwentyQuestionsState, more: { undone?: true } = {}): void {
  table.sendErrand(TALLY, { once: `v${table.version}`, ...inPlay(table), won: outcome === 'guessed', ...more });
}

function conclude(table: TreeTable, outcome: 'guessed' | 'stumped'): void {
  table.game.outcome = outcome;
  tally(table, table.game);
}

function giveUp(table: TreeTable): void {
  conclude(table, 'stumped');
  table.award(table.game.player, 1);
  const closed = table.lookUp(TREE_CLOSED, inPlay(table));
  if (closed) endUnlearned(table, closed);
  else askPlayer(table, 'teach');
}

function endKnown(table: TreeTable, { known }: Known): void {
  const { game } = table;
  game.outcome = 'knew';
  if (known) {
    const { id, question, expected } = known;
    const wasUnsure = game.trail.some(({ node, doubted }) => node === id && doubted);
    game.astray = { question, said: wasUnsure ? 'unsure' : otherSide(expected), expected };
  }
  table.finish();
}

function afterLesson(table: TreeTable, taught: Taught): void {
  const { game } = table;
  if (taught === 'learned') {
    game.outcome = 'learned';
    table.finish();
  } else if (typeof taught === 'string') endUnlearned(table, taught);
  else if ('known' in taught) endKnown(table, taught);
  else {
    game.trail = [];
    goTo(table, taught.movedTo);
  }
}

// Nobody else can reply for the player, so silence ends the game with no result.

const ask: TreePhase<ThinkersReply> = {
  instead: words.answerFirst(),
  moves: { 'tree-guess': treeGuess, hint },
  settle(table, [reply]) {
    const { game } = table;
    const said = reply?.value;
    if (!said) return table.finish();
    if (said === 'back') return goBack(table);
    const { yes, no } = game.node.branches as Branches;
    leaveFootprint(table, said === 'unsure' ? { doubted: true } : {});
    if (said === 'unsure') game.doubts.push(no);
    game.asked++;
    goTo(table, said === 'no' ? no : yes);
  },
};

const guess: TreePhase<ThinkersReply> = {
  instead: words.guessFirst(),
  moves: { 'tree-guess': treeGuess },
  settle(table, [reply]) {
    const said = reply?.value;
    if (said === 'back') return goBack(table);
    if (said === 'yes') conclude(table, 'guessed');
    if (said !== 'no') return table.finish();
    const resumed = table.game.doubts.pop();
    if (resumed === undefined) return giveUp(table);
    leaveFootprint(table, { resumed });
    goTo(table, resumed);
  },
};

const teach: TreePhase<Lesson | false> = {
  instead: words.teachFirst(),
  moves: {
    teach(table, { thing, question, reply }: Lesson) {
      const guesses = [table.game.node, ...earlierGuesses(table.game).map((id) => nodeAt(table, id))];
      if (isObscene(thing) || isObscene(question)) refuse('invalid_move', words.rudeLesson());
      if (guesses.some((node) => node && sameThing(thing, node.text))) refuse('invalid_move', words.sameAsGuess());
      return { thing, question, reply };
    },
    pass: () => false,
  },
  settle: (table, [reply]) => (reply?.value ? sendLesson(table, reply.value) : table.finish()),
};

export const twentyQuestions: TwentyQuestions<TwentyQuestionsState> = {
  ...CONTRACT,
  variant: ({ matrix }) => (matrix === undefined ? undefined : matrixGame),
  narrows: TREE_BODIES,
  check: findTree,
  start(table) {
    const { base, record } = findTree(table);
    const player = table.contestants.find((seat) => !table.isBot(seat)) ?? refuse('wrong_phase', words.needsPerson());
    table.game = {
      player,
      base,
      node: { id: ROOT, text: '' },
      record,
      asked: 0,
      hint: null,
      outcome: null,
      trail: [],
      doubts: [],
      taught: null,
    };
    goTo(table, ROOT);
  },
  spectators: spectators,
  phases: { ask, guess, teach },
  afterErrand(table, { name, result }) {
    if (name === TALLY.name) table.game.record = (result as TreeRecord | null) ?? table.game.record;
    else afterLesson(table, result as Taught);
  },
  afterUndo(table, undone) {
    if (undone.outcome && !table.game.outcome) tally(table, undone, { undone: true });
  },
  scoreToMatch: () => 1,
  view({ game }) {
    const { node, asked, record, outcome, trail, taught, astray = null, notLearned = null } = game;
    const thing = taught?.lesson.thing ?? null;
    const learned = outcome === 'learned' ? taught?.lesson : undefined;
    const lesson = learned ? { question: learned.question, reply: learned.reply } : null;
    const farDown = say(words.farDown());
    const hint = game.hint && { yes: game.hint.yes ?? farDown, no: game.hint.no ?? farDown };
    const canGoBack = trail.length > 0;
    return { prompt: node.text, asked, hint, record, canGoBack, thing, lesson, outcome, astray, notLearned };
  },
};
