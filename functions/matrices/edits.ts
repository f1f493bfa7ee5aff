import { nameKey } from '../../shared/core/name-key.ts';
import { refuse } from '../../shared/core/problem.ts';
import { type Knowledge, type KnownThing, relearned } from '../../shared/games/twenty-questions/knowledge.ts';
import { findByName } from '../../shared/games/twenty-questions/names.ts';
import words from '../../shared/messages/en/server/matrices.ts';

// What the keeper of a matrix can do to it. Each gives the matrix as it then is, or refuses.

export function withoutThing({ questions, things }: Knowledge, { name }: KnownThing): Knowledge {
  const others = things.filter((thing) => thing.name !== name);
  // An undo can take a taught thing away, and a matrix with no thing at all could not be played.
  return others.some(({ cells }) => cells) ? { questions, things: others } : refuse('invalid_move', words.lastThing());
}

export function withoutLessons(knowledge: Knowledge, { name }: KnownThing): Knowledge {
  return relearned(knowledge, [[name, null]]);
}

export function withThingRenamed({ questions, things }: Knowledge, { name }: KnownThing, text: string): Knowledge {
  const others = things.flatMap((thing) => (thing.name === name ? [] : thing.name));
  const twin = findByName(others, text);
  if (twin) refuse('conflict', words.thingTaken({ thing: twin }));
  return { questions, things: things.map((thing) => (thing.name === name ? { ...thing, name: text } : thing)) };
}

export function withQuestionReworded({ questions, things }: Knowledge, column: number, text: string): Knowledge {
  const isTaken = questions.some((question, other) => other !== column && nameKey(question) === nameKey(text));
  return isTaken ? refuse('conflict', words.questionTaken()) : { questions: questions.with(column, text), things };
}
