import type { Key } from '../judge/contract/key.ts';
import type { Pack, Question } from '../questions/schema.ts';
import { answerKey } from '../room/play/questions.ts';
import type { Ruling } from './contract/requests.ts';

// A column of the gradebook is a game or a homework. Its heading is stored apart from its sheet, because a pupil's page
// lists every heading and needs no sheet.

export interface Heading {
  id: string;
  kind: Sheet['kind'];
  title: string;
  /** When it was played or set. */
  at: number;
  due: number | null;
  /** How many questions a homework has. */
  size?: number;
  /** A homework's. A game's are made in its room, and are filed with its marks. */
  rulings: Ruling[];
  game?: string;
  code?: string;
}

export interface Manner {
  offerDecoys: boolean;
  spelling: Key['spelling'];
}

/** A question with all that it takes to ask it away from its pack, since practice mixes those of many packs. */
export interface Task extends Question, Manner {
  /** Its topic. */
  category: string;
  language?: string | undefined;
}

export interface HomeworkSheet {
  kind: 'homework';
  tasks: Task[];
  /** Seeds the order of each pupil's choices, which would otherwise give an `order` question away. */
  salt: string;
}

export interface Player {
  id: string;
  /** Empty once the pupil has been erased. */
  name: string;
  /** Absent until it is known. Null if the player was nobody in the class. */
  pupil?: string | null | undefined;
  /** The teacher has said who this was, so filing the game again leaves that as it is. */
  isMended?: true | undefined;
  /** One character for each question: 1 if right, 0 if wrong, and a space if the player was not asked. */
  marks: string;
}

export interface GameSheet {
  kind: 'game';
  tasks: Task[];
  players: Player[];
  /** The version of the room that it was filed from. */
  version: number;
}

export type Sheet = HomeworkSheet | GameSheet;

export interface Column<Kind extends Sheet = Sheet> {
  heading: Heading;
  sheet: Kind;
}

/** A game in which nobody has a mark, as when the host has undone every answer, is stored but is no column. */
export function isShown(sheet: Sheet | undefined): sheet is Sheet {
  return sheet !== undefined && (sheet.kind === 'homework' || sheet.players.length > 0);
}

/** A question's place on a board means nothing outside its game, so that is left behind. */
export function taskOf(question: Question, pack: Pick<Pack, 'title' | 'language'>, manner: Manner): Task {
  const { round: _round, value: _value, ...kept } = question;
  return { ...kept, category: question.category || pack.title, language: pack.language, ...manner };
}

export function questionOf({
  language: _language,
  offerDecoys: _offer,
  spelling: _spelling,
  ...question
}: Task): Question {
  return question;
}

function isAbout(ruling: Ruling, place: number, response: string): boolean {
  return ruling.question === place && answerKey(ruling.response) === answerKey(response);
}

/** The teacher's verdict on this response, if there is one. */
export function rulingOn(rulings: Ruling[], place: number, response: string | null): boolean | undefined {
  return response === null ? undefined : rulings.find((ruling) => isAbout(ruling, place, response))?.right;
}

export function withRuling(heading: Heading, ruling: Ruling): Heading {
  const others = heading.rulings.filter((other) => !isAbout(other, ruling.question, ruling.response));
  return { ...heading, rulings: [...others, ruling] };
}

/** The questions as they are asked again elsewhere: each accepts the answers that the teacher has ruled right. */
export function tasksAsRuled({ heading, sheet }: Column): Task[] {
  const accepted = heading.rulings.filter(({ right }) => right);
  return sheet.tasks.map((task, place) => {
    const more = task.kind ? [] : accepted.filter(({ question }) => question === place);
    return more.length > 0
      ? { ...task, accept: [...(task.accept ?? []), ...more.map(({ response }) => response)] }
      : task;
  });
}
