import type { Key } from '../judge/contract/key.ts';
import type { Pack, Question } from '../questions/schema.ts';
import type { Ruling } from './rulings.ts';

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
  /** The pupil whose pass the player joined by. If that changes, somebody else has the seat. */
  byPass?: string | undefined;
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

export function isErased({ name }: Player): boolean {
  return name === '';
}

/** A player with none is kept only for what is known of who they are. */
export function hasMarks({ marks }: Player): boolean {
  return marks.trim() !== '';
}

/** A game in which nobody has a mark, as when the host has undone every answer, is stored but is no column. */
export function isShown(sheet: Sheet | undefined): sheet is Sheet {
  return sheet !== undefined && (sheet.kind === 'homework' || sheet.players.some(hasMarks));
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

/** The question as it is asked again elsewhere, where it accepts the answers that the teacher has ruled right. */
export function accepting(task: Task, responses: string[]): Task {
  if (task.kind || responses.length === 0) return task;
  return { ...task, accept: [...new Set([...(task.accept ?? []), ...responses])] };
}

export function tasksAsRuled({ heading, sheet }: Column): Task[] {
  const accepted = heading.rulings.filter(({ right }) => right);
  const acceptedFor = (place: number): string[] =>
    accepted.flatMap((one) => (one.question === place ? one.response : []));
  return sheet.tasks.map((task, place) => accepting(task, acceptedFor(place)));
}
