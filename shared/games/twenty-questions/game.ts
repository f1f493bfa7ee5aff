import { isObscene } from '../../core/obscene.ts';
import { refuse } from '../../core/problem.ts';
import type { Game, Phase } from '../../room/play/game.ts';
import type { Lookups } from '../../room/play/outside.ts';
import { type TreeReply, type TwentyQuestionsOptions, twentyQuestionsOptions } from './contract.ts';
import { type Branches, type Lesson, ROOT } from './tree.ts';
import type { TwentyQuestionsView } from './view-schema.ts';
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

function findTree(table: TreeTable): NonNullable<ReturnType<Lookups['tree']>> {
  return (
    table.lookUp('tree', table.options.tree) ??
    refuse('not_found', 'There is no tree with that id. GET /trees lists them.')
  );
}

function treeGuess({ game }: TreeTable, { reply }: { reply: TreeReply }): TreeReply {
  if (reply === 'back' && game.trail.length === 0) refuse('invalid_move', 'There is no reply to take back.');
  if (reply === 'unsure' && !game.node.branches) refuse('invalid_move', 'This is a guess. Say yes or no.');
  return reply;
}

function hint(table: TreeTable): undefined {
  const { yes, no } = table.game.node.branches as Branches;
  table.game.hint = { yes: thingBelow(table, yes), no: thingBelow(table, no) };
}

function tally({ game, room, options }: TreeTable, won: boolean): void {
  game.outcome = won ? 'guessed' : 'stumped';
  room.errand = { name: 'tally', job: { once: game.began, tree: options.tree, won } };
}

function giveUp(table: TreeTable): void {
  tally(table, false);
  table.award(table.game.player, 1);
  if (findTree(table).frozen) table.finish();
  else askPlayer(table, 'teach');
}

// Nobody else can reply for the player, so silence ends the game with no result.

const ask: TreePhase<TreeReply> = {
  instead: "Answer the computer's question first.",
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
  instead: "Say whether the computer's guess is right first.",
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
  instead: 'The computer gave up. Teach it your thing, or pass.',
  moves: {
    teach({ game }, { thing, question, reply }: Lesson) {
      if (isObscene(thing) || isObscene(question)) refuse('invalid_move', 'Children play this too. Use other words.');
      if (sameThing(thing, game.node.text))
        refuse('invalid_move', 'That is what the computer guessed. Name your own thing.');
      return { thing, question, reply };
    },
    pass: () => false,
  },
  settle: (table, [reply]) => (reply?.value ? sendLesson(table, reply.value) : table.finish()),
};

export const twentyQuestions: Game<TwentyQuestionsState, TwentyQuestionsOptions, TwentyQuestionsView> = {
  options: twentyQuestionsOptions,
  check: findTree,
  start(table) {
    const { record } = findTree(table);
    const person =
      table.room.seats.find(({ bot }) => !bot) ??
      refuse('wrong_phase', 'Bots do not play this game. Wait for a person to join.');
    const [player, began, node] = [person.id, table.room.step, nodeAt(table, ROOT)];
    table.game = {
      player,
      began,
      node,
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
  phases: { ask, guess, teach },
  afterErrand(table, { name, result }) {
    const { game } = table;
    if (name === 'tally') game.record = result;
    else if (result === 'moved') {
      game.trail = [];
      goTo(table, game.node.id);
    } else {
      if (result === 'learned') game.outcome = result;
      table.finish();
    }
  },
  scoreToMatch: () => 1,
  view({ game }) {
    const { node, asked, record, outcome, trail, taught } = game;
    const thing = taught?.lesson.thing ?? null;
    const learned = outcome === 'learned' ? taught?.lesson : undefined;
    const lesson = learned ? { question: learned.question, reply: learned.reply } : null;
    return { prompt: node.text, asked, hint: game.hint, record, canGoBack: trail.length > 0, thing, lesson, outcome };
  },
};
