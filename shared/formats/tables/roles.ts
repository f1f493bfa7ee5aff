import { groupBy, range, share } from '../../core/lists.ts';
import words from '../../messages/en/server/formats/tables.ts';
import { listOf } from '../../messages/lists.ts';
import { type Message, say } from '../../messages/message.ts';
import { partsOf } from '../common/amounts.ts';
import { fromExactCell } from '../common/cell-escapes.ts';
import type { ColumnRole } from '../common/contract.ts';
import { kindNamed, mayBeTopic, namedBy } from '../common/kinds.ts';
import type { Row, Warning } from '../common/reading.ts';
import { cellAt, columnOf, excerpt, isAsked, meanLength } from '../common/rows.ts';
import { weighUnits } from '../common/units.ts';
import { isNothing } from './cells.ts';
import { guessColumns } from './guess.ts';
import { type Heading, has, isStep, type Meaning, saysRight } from './headings.ts';
import { choiceReader, fitScheme } from './right-choice.ts';
import { areBackwards } from './shapes.ts';

/** What each column holds, from the left. */
export interface Roles {
  roles: ColumnRole[];
  /** What was guessed, for a person. */
  guesses: Message[];
  /** The guesses that rest on one line. */
  warnings?: Warning[];
  twoSided: boolean;
  guessed?: boolean;
  doubt?: Message | undefined;
}

const MAY_REPEAT: ColumnRole[] = ['choice', 'correct', 'decoys', 'accept', 'media', 'ignore'];

export function placesWith<Role>(roles: Role[], ...wanted: Role[]): number[] {
  return roles.flatMap((role, place) => (wanted.includes(role) ? place : []));
}

/** The columns of choices in the order of their headings, which need not be the order in the file. */
export function choicePlaces(roles: unknown[], headings: Heading[]): number[] {
  const places = placesWith(roles, 'choice');
  const label = (place: number): string => headings[place]?.label?.padStart(2, '0') ?? '';
  return places.every(label) ? places.toSorted((one, other) => label(one).localeCompare(label(other))) : places;
}

function described(guess: [number, ColumnRole][]): string {
  const used = guess.filter(([, role]) => role !== 'ignore').toSorted(([one], [other]) => one - other);
  const parts = [...groupBy(used, ([, role]) => role)].map(([role, columns]) => {
    const numbers = listOf(columns.map(([place]) => String(place + 1)));
    return say(words.columnsAs({ count: columns.length, numbers, role }));
  });
  return parts.join('; ');
}

export function rolesFromCells(sample: Row[], width: number): Roles {
  const { guess, doubt } = guessColumns(sample, range(width));
  const roles = range(width).map((place) => guess.get(place) ?? 'ignore');
  const twoSided = !roles.includes('choice') && !roles.includes('decoys');
  const guesses = [words.noUsualHeadings({ columns: described([...guess]) })];
  if (roles.includes('decoys')) guesses.push(words.firstChoiceTaken());
  if (roles.slice(0, roles.indexOf('text')).includes('choice')) guesses.push(words.choicesFirst());
  return { roles, guesses, twoSided, doubt, guessed: true };
}

const isNumeric = (cell: string): boolean => partsOf(fromExactCell(cell)) !== undefined;

/** Settles what the headings leave open by looking at the cells below them. */
class Settler {
  readonly meanings: (Meaning | undefined)[];
  readonly guesses: Message[] = [];
  readonly warnings: Warning[] = [];
  twoSided = false;
  doubt: Message | undefined;
  readonly #headings: Heading[];
  readonly #sample: Row[];

  constructor(headings: Heading[], sample: Row[]) {
    this.#headings = headings;
    this.#sample = sample;
    this.meanings = headings.map(({ meaning }) => meaning);
  }

  #places = (...wanted: (Meaning | undefined)[]): number[] => placesWith(this.meanings, ...wanted);
  #cells = (place: number | undefined): string[] => columnOf(this.#sample, place);
  #name = (place: number): string => excerpt(this.#headings[place]?.name || say(words.column({ number: place + 1 })));
  #unknown = (): number[] => this.#places(undefined).filter((place) => this.#cells(place).length > 0);

  /** Steps are choices where the rows that have them are to be put in order, or at least to be picked from. */
  settleSteps(): void {
    const steps = placesWith(this.#headings.map(isStep), true);
    const [[kind], [text], [answer]] = [this.#places('kind'), this.#places('text'), this.#places('answer')];
    const rows = this.#sample.filter((row) => steps.some((place) => cellAt(row, place)));
    const named = rows.map((row) => {
      const isTopic = cellAt(row, answer) && mayBeTopic(cellAt(row, kind), { text: cellAt(row, text) });
      return isTopic ? undefined : namedBy(cellAt(row, kind));
    });
    const areListed = named.includes('order') && named.every((name) => name && name !== 'plain' && name !== 'nearest');
    const isKeyed = /order|sequence/i.test(this.#headings[answer ?? -1]?.name ?? '');
    if (areListed || isKeyed) for (const place of steps) this.meanings[place] = 'choice';
  }

  /** A heading merged across several columns, or "Answer" written over each of them. */
  spreadChoices(): void {
    for (const [place, { name }] of this.#headings.entries()) {
      const left = this.#headings[place - 1]?.label ? undefined : this.meanings[place - 1];
      if (!name && (left === 'choice' || left === 'decoys')) this.meanings[place] = left;
    }
    const answers = this.#places('answer');
    const plain = answers.filter((place) => !saysRight(this.#headings[place]?.name ?? ''));
    const isList =
      plain.length === 1 && answers.length > 1 && /(?:s|en)$/i.test(this.#headings[plain[0] ?? 0]?.name ?? '');
    if (this.#places('choice').length > 0 || (plain.length < 3 && !isList)) return;
    for (const place of plain) this.meanings[place] = 'choice';
  }

  /** Several columns of letters beside the choices each name a right one. */
  gatherKeys(): void {
    const isLetters = (place: number): boolean => share(this.#cells(place), (cell) => /^[a-h]$/i.test(cell)) === 1;
    const keys = this.#places('answer', undefined).filter(isLetters);
    const names = new Set(keys.map((place) => this.#headings[place]?.name).filter(Boolean));
    const areKeys = keys.length > 1 && names.size < 2 && this.#places('choice').length > 1;
    if (areKeys) for (const place of new Set([...keys, ...this.#places('answer')])) this.meanings[place] = 'correct';
  }

  /** "Term" and "Definition", or "Clue" and "Question": the shorter is the answer. */
  pairSides(): void {
    const sides = this.#places('text', 'side');
    const [long, short] = sides.toSorted((one, other) => meanLength(this.#cells(other)) - meanLength(this.#cells(one)));
    if (long === undefined) return;
    if (short === undefined || has(this.#headings, 'answer', 'choice')) {
      if (this.#places('text').length === 0) this.meanings[long] = 'text';
      return;
    }
    const isFront = share(this.#cells(short), isAsked) > 0.5 && this.meanings[short] === 'side';
    this.#makePair(isFront ? short : long, isFront ? long : short);
  }

  #makePair(text: number, answer: number): void {
    this.meanings[text] = 'text';
    this.meanings[answer] = 'answer';
    this.twoSided = true;
    this.guesses.push(words.paired({ question: this.#name(text), answer: this.#name(answer) }));
  }

  /** On the show, the clue is "the answer" and the response "the question". */
  turnBoard(): void {
    const [[text], [answer]] = [this.#places('text'), this.#places('answer')];
    if (text === undefined || answer === undefined || this.#places('choice', 'decoys').length > 0) return;
    this.twoSided = true;
    const isBoard = this.#places('value', 'round').length > 0 || answer < text;
    const isTurned =
      isBoard && !/^clue/i.test(this.#name(text)) && areBackwards(this.#cells(text), this.#cells(answer));
    if (isTurned) this.#makePair(answer, text);
  }

  fillGaps(): void {
    // In a table that has nothing else for its answers, the units are what is asked for.
    if (this.#places('answer', 'choice').length + this.#unknown().length === 0) {
      for (const place of this.#places('unit')) this.meanings[place] = undefined;
    }
    const [[text], [answer]] = [this.#places('text'), this.#places('answer', 'correct')];
    const hasChoices = this.#places('choice').length > 0;
    const lacksChoices = !hasChoices && share(this.#cells(answer), (cell) => /^[a-f0-4]$/i.test(cell)) > 0.8;
    // The steps of a worked solution are no choices, even beside answers as small as 1 and 2.
    const unknown = this.#unknown().filter((place) => !/^step/i.test(this.#name(place)));
    if ((text !== undefined && answer !== undefined && !lacksChoices) || unknown.length === 0) return;
    const open = [...unknown, ...(text === undefined ? [] : this.#places('answer', 'choice'))];
    open.sort((one, other) => one - other);
    const { guess, doubt } = guessColumns(this.#sample, open, text);
    const isKeyed = [...guess.values()].includes('correct');
    const isWanted = (role: ColumnRole): boolean =>
      role === 'text' ||
      (answer === undefined && !hasChoices) ||
      (isKeyed && (role === 'choice' || role === 'correct'));
    const taken = [...guess].filter(([place, role]) => unknown.includes(place) && isWanted(role));
    for (const [place, role] of taken) this.meanings[place] = role;
    if (taken.some(([, role]) => role === 'answer' || role === 'correct')) this.doubt = doubt;
    if (taken.length > 0) this.guesses.push(words.unusualHeadings({ columns: described(taken) }));
  }

  /** Beside choices, "Answer" either says which of them is right or is one more. */
  findKey(): void {
    const read = choiceReader(this.#sample, choicePlaces(this.meanings, this.#headings));
    const hasChoices = this.#places('choice').length > 0;
    const ranked = this.#places('answer')
      .slice(0, 4)
      .map((place) => {
        const fit = fitScheme(this.#sample, place, read);
        const named = Number(saysRight(this.#headings[place]?.name ?? '')) / 10;
        return { place, fit, rank: fit.share + named + Number(this.#cells(place).length > 0) };
      });
    const [key] = ranked.toSorted((one, other) => other.rank - one.rank);
    if (!key) return;
    for (const place of this.#places('answer')) this.meanings[place] = place === key.place ? 'answer' : undefined;
    if (!hasChoices) return;
    const cells = this.#cells(key.place);
    const areFew = cells.length >= 12 && new Set(cells).size * 3 <= cells.length;
    const isCode = areFew || share(cells, (cell) => /^[a-h]$/i.test(cell)) > 0.5;
    // Where the choices are numbers, an answer such as 2 may be mistaken for the second choice, so more rows must fit.
    const areSums = key.fit.scheme !== 'text' && share(this.#sample.flatMap(read), (cell) => /^-?\d/.test(cell)) > 0.8;
    if (key.fit.share >= (areSums ? 0.85 : 0.5) || isCode) this.meanings[key.place] = 'correct';
    else if (this.#sample.some((row) => cellAt(row, key.place) && read(row).some(Boolean))) {
      this.guesses.push(words.answerBesideChoices({ heading: this.#name(key.place) }));
    }
  }

  settleUnit(): void {
    const [[kind], [tolerance]] = [this.#places('kind'), this.#places('tolerance')];
    const answers = this.#places('answer', 'correct', 'choice');
    for (const place of this.#places('unit')) {
      const rows = this.#sample.filter((row) => !isNothing(cellAt(row, place)));
      const { areUnits, doubt } = weighUnits(
        rows.map((row) => ({
          line: row.line,
          unit: cellAt(row, place),
          isNumeric: answers.some((answer) => isNumeric(cellAt(row, answer))),
          isMeasured: !isNothing(cellAt(row, tolerance)) || kindNamed(cellAt(row, kind)) === 'nearest',
        })),
      );
      if (doubt) this.warnings.push(doubt);
      // Of the names for this column only "Unit" is as likely to hold the categories as a column called "Topic".
      const isCategory = /^unit\b/i.test(this.#name(place)) || this.#places('category').length === 0;
      if (!areUnits) this.meanings[place] = isCategory ? 'category' : undefined;
    }
  }

  roles(): ColumnRole[] {
    const unused: string[] = [];
    const taken = new Set<ColumnRole>();
    const roles = this.meanings.map((meaning, place): ColumnRole => {
      const isFilled = this.#cells(place).length > 0;
      if (meaning && meaning !== 'side' && (MAY_REPEAT.includes(meaning) || !taken.has(meaning))) {
        if (!isFilled && this.meanings.includes(meaning, place + 1) && !MAY_REPEAT.includes(meaning)) return 'ignore';
        taken.add(meaning);
        return meaning;
      }
      if (isFilled && (place > 0 || this.#headings[0]?.name)) unused.push(`"${this.#name(place)}"`);
      return 'ignore';
    });
    if (unused.length > 0) this.guesses.push(words.unusedColumns({ headings: listOf(unused.slice(0, 12)) }));
    return roles;
  }
}

export function rolesFromHeadings(headings: Heading[], sample: Row[]): Roles {
  const settler = new Settler(headings, sample);
  settler.settleSteps();
  settler.spreadChoices();
  settler.gatherKeys();
  settler.pairSides();
  if (!settler.twoSided) settler.turnBoard();
  settler.fillGaps();
  settler.findKey();
  settler.settleUnit();
  const { guesses, warnings, doubt, twoSided } = settler;
  return { roles: settler.roles(), guesses, warnings, doubt, twoSided };
}
