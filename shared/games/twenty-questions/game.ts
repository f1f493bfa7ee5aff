import { isObscene } from '../../core/obscene.ts';
import { refuse } from '../../core/problem.ts';
import words from '../../messages/en/server/games/twenty-questions.ts';
import treeWords from '../../messages/en/server/trees.ts';
import { say } from '../../messages/message.ts';
import type { Game, Phase } from '../../room/play/game.ts';
import {
  type TreeReply,
  type TwentyQuestionsOptions,
  type TwentyQuestionsView,
  twentyQuestionsActions,
  twentyQuestionsOptions,
  twentyQuestionsViewSchema,
} from './contract.ts';
import { onlookers } from './onlookers.ts';
import { TALLY, TREE, type TreeFacts } from './outside.ts';
import { type Branches, type Lesson, ROOT, type TreeRecord } from './tree.ts';
import {
  askPlayer,
  goBack,
  goTo,
  leaveFootprint,
  nodeAt,
  sameThing,
  sendLesson,
  type TreeTable,
  type TwentyQuestionsState,
  thingBelow,
} from './walk.ts';

type TreePhase<Value> = Phase<TwentyQuestionsState, TwentyQuestionsOptions, Value>;

function findTree(table: TreeTable): TreeFacts {
  return table.lookUp(TREE, table.options.tree) ?? refuse('not_found', treeWords.noSuchTree());
}

function treeGuess({ game }: TreeTable, { reply }: { reply: TreeReply }): TreeReply {
  if (reply === 'back' && game.trail.length === 0) refuse('invalid_move', words.nothingToTakeBack());
  if (reply === 'unsure' && !game.node.branches) refuse('invalid_move', words.yesOrNo());
  return reply;
}

function hint(table: TreeTable): undefined {
  const { yes, no } = table.game.node.branches as Branches;
  table.game.hint = { yes: thingBelow(table, yes), no: thingBelow(table, no) };
}

function tally(table: TreeTable, won: boolean): void {
  const { game, options } = table;
  game.outcome = won ? 'guessed' : 'stumped';
  table.sendErrand(TALLY, { once: game.began, tree: options.tree, won });
}

function giveUp(table: TreeTable): void {
  tally(table, false);
  table.award(table.game.player, 1);
  if (findTree(table).frozen) table.finish();
  else askPlayer(table, 'teach');
}

// Nobody else can reply for the player, so silence ends the game with no result.

const ask: TreePhase<TreeReply> = {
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

const guess: TreePhase<TreeReply> = {
  instead: words.guessFirst(),
  moves: { 'tree-guess': treeGuess },
  settle(table, [reply]) {
    const said = reply?.value;
    if (said === 'back') return goBack(table);
    if (said === 'yes') tally(table, true);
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
    teach({ game }, { thing, question, reply }: Lesson) {
      if (isObscene(thing) || isObscene(question)) refuse('invalid_move', words.rudeLesson());
      if (sameThing(thing, game.node.text)) refuse('invalid_move', words.sameAsGuess());
      return { thing, question, reply };
    },
    pass: () => false,
  },
  settle: (table, [reply]) => (reply?.value ? sendLesson(table, reply.value) : table.finish()),
};

export const twentyQuestions: Game<
  TwentyQuestionsState,
  TwentyQuestionsOptions,
  TwentyQuestionsView,
  typeof twentyQuestionsActions
> = {
  kind: 'twenty-questions',
  options: twentyQuestionsOptions,
  actions: twentyQuestionsActions,
  viewSchema: twentyQuestionsViewSchema,
  check: findTree,
  start(table) {
    const { record } = findTree(table);
    const player = table.contestants.find((seat) => !table.isBot(seat)) ?? refuse('wrong_phase', words.needsPerson());
    table.game = {
      player,
      began: table.step,
      node: nodeAt(table, ROOT),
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
  watchers: onlookers,
  phases: { ask, guess, teach },
  afterErrand(table, { name, result }) {
    const { game } = table;
    if (name === TALLY.name) game.record = result as TreeRecord;
    else if (result === 'moved') {
      game.trail = [];
      goTo(table, game.node.id);
    } else {
      if (result === 'learned') game.outcome = 'learned';
      table.finish();
    }
  },
  scoreToMatch: () => 1,
  view({ game }) {
    const { node, asked, record, outcome, trail, taught } = game;
    const thing = taught?.lesson.thing ?? null;
    const learned = outcome === 'learned' ? taught?.lesson : undefined;
    const lesson = learned ? { question: learned.question, reply: learned.reply } : null;
    const farDown = say(words.farDown());
    const hint = game.hint && { yes: game.hint.yes ?? farDown, no: game.hint.no ?? farDown };
    return { prompt: node.text, asked, hint, record, canGoBack: trail.length > 0, thing, lesson, outcome };
  },
};
