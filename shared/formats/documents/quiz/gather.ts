// Gathers a document's lines into items.
import { checkCount } from '../../common/bounds.ts';
import {
  hasAnswer,
  type Item,
  isAsking,
  isBegun,
  isExplaining,
  isMarked,
  isNextChoice,
  isPastQuestion,
  mayStartChoices,
} from './item.ts';
import type { Line } from './lines.ts';
import { isNumbered } from './neighbours.ts';
import { tailOf } from './tails.ts';
import { asks, type Field, namesKey } from './vocabulary.ts';

/** An item is ended here, which no question reaches, so that looking over its lines stays quick. */
const MOST_LINES = 60;
/** These may be written above their question or below it. */
const EITHER_SIDE: Field[] = ['category', 'difficulty', 'value'];

const startsSmall = ({ text }: Line): boolean => /^\p{Ll}/u.test(text);

/** The lines in runs that have no gap in them. A listing or a picture stays with the words above it. */
function paragraphsOf(lines: Line[]): Line[][] {
  const paragraphs: Line[][] = [];
  for (const line of lines) {
    const last = paragraphs.at(-1);
    if (last && (!line.gap || line.isCode || !line.text)) last.push(line);
    else paragraphs.push([line]);
  }
  return paragraphs;
}

/** An answer in bold may have its explanation after it, which is put on a line of its own. */
function withBoldApart({ text, whole, boldEnd }: Line): string {
  const length = Math.max(0, boldEnd - whole.length + text.length);
  const [bold, rest] = [text.slice(0, length), text.slice(length)];
  const isApart = bold.length > 2 && (/^(?:[.,:]| [-–—(])/.test(rest) || /[.!]$/.test(bold));
  return isApart && rest ? `${bold}\n${rest}` : text;
}

/** Whether a line with no marker starts a question, in a document whose questions have no numbers. */
function startsQuestion(line: Line, below: Line | undefined, item: Item | undefined): boolean {
  if (line.isCode) return false;
  if (line.heading) return true;
  const followsPair = item && !isPastQuestion(item) && tailOf(item.first.text) !== undefined;
  if (!asks(line.text)) return (followsPair ?? true) && tailOf(line.text) !== undefined;
  if (!item || isPastQuestion(item) || line.gap) return true;
  // Two sentences that both ask, above one set of choices, are one question.
  const isOne = asks(item.body.at(-1)?.text ?? '') && (below?.role === 'letter' || below?.role === 'answer');
  return !isOne && (isAsking(item) || Boolean(followsPair));
}

class ItemGatherer {
  readonly items: Item[] = [];
  #item: Item | undefined;
  #lineCount = 0;
  /** Lines that may be the next question, or the rest of this one. What follows them decides. */
  #loose: Line[] = [];
  /** The field that a line with no label would go on with. */
  #open: Field | undefined;
  /** What the next item takes from the lines above it. */
  #ahead: Pick<Item, 'fields' | 'images' | 'title' | 'startsKey'> = {
    fields: {},
    images: [],
    title: undefined,
    startsKey: false,
  };
  /** The fields that this author writes above a question, as is seen before the first one. */
  readonly #leading = new Set<Field>();
  #isPastFirst = false;
  #isAfterBullet = false;

  add(line: Line, below: Line | undefined): void {
    const { role } = line;
    const item = this.#item;
    const isOverlong = ++this.#lineCount > MOST_LINES;
    if (isOverlong && item && role === 'plain' && (isMarked(item) || line.isCode)) {
      item.isCut ||= !isPastQuestion(item);
      return;
    }
    if ((line.gap === 'rule' && role === 'plain') || isOverlong) this.close();
    const open = this.#open;
    this.#open = undefined;
    if (role === 'aside' || role === 'choices' || role === 'furniture') return;
    if (open && this.#continues(open, line, below)) this.#append(open, line);
    else if (role === 'title') this.#startPart(line);
    else if (role === 'question') this.#start([line]);
    else if (role === 'plain') this.#addPlain(line, below);
    else if (role === 'letter' || role === 'bullet' || role === 'number') this.#addListed(line, below);
    else if (role === 'answer') this.#addAnswer(line, below);
    else this.#addField(role, line, below);
    this.#isPastFirst ||= this.#item !== undefined && (isMarked(this.#item) || isPastQuestion(this.#item));
  }

  /** Ends the item. Loose lines are its explanation if it is marked or they touch it, and else stand alone. */
  close(): void {
    const item = this.#item;
    for (const [place, paragraph] of paragraphsOf(this.#loose.splice(0)).entries()) {
      if (item && (isMarked(item) || (place === 0 && !paragraph[0]?.gap))) item.after.push(...paragraph);
      else this.#start(paragraph);
    }
    [this.#item, this.#open, this.#lineCount] = [undefined, undefined, 0];
  }

  #start(body: Line[]): void {
    this.close();
    const [first] = body;
    if (!first) return;
    const { fields, images, title, startsKey } = this.#ahead;
    this.#item = { first, body, choices: [], fields, after: [], images, title, startsKey };
    this.#ahead = { fields: {}, images: [], title, startsKey: startsKey && first.role === 'plain' };
    checkCount('rows', this.items.push(this.#item));
  }

  /** Starts an item from the last paragraph of the loose lines, and these. */
  #startFromLoose(...more: Line[]): void {
    const paragraphs = paragraphsOf([...this.#loose, ...more]);
    const body = paragraphs.pop() ?? [];
    this.#loose = paragraphs.flat();
    this.#start(body);
  }

  #startPart(title: Line): void {
    this.close();
    const startsKey = this.#ahead.startsKey || namesKey(title.whole.replace(/[:：]$/, ''));
    this.#ahead = { ...this.#ahead, images: [], title, startsKey };
  }

  /** A label with nothing after it has its text on the next line, and a text goes on in lower case. */
  #continues(field: Field, line: Line, below: Line | undefined): boolean {
    const { role } = line;
    const written = this.#item?.fields[field];
    if (written === '') return role === 'plain' || role === 'bullet' || role === 'letter';
    const isNextQuestion = asks(line.text) || below?.role === 'letter' || below?.role === 'answer';
    if (line.gap || isNextQuestion || written?.length === 1) return false;
    return this.#isInList(field, line) || (role === 'plain' && startsSmall(line));
  }

  /** An answer may be a list, with a bullet or a word or two on each line. */
  #isInList(field: Field, line: Line): boolean {
    const item = this.#item;
    if (field !== 'answer' || !item?.fields.answer || item.choices.length > 0) return false;
    return line.role === 'bullet'
      ? this.#isAfterBullet
      : item.first.role === 'question' && line.role === 'plain' && /^\p{Lu}\S*(?: \S+)?(?<=\w)$/u.test(line.text);
  }

  #append(field: Field, line: Line): void {
    const fields = this.#item?.fields ?? {};
    const joint = this.#isInList(field, line) ? ', ' : '\n';
    fields[field] = (fields[field] + joint + (line.role === 'plain' ? withBoldApart(line) : line.whole)).trim();
    this.#isAfterBullet = line.role === 'bullet';
    this.#open = field;
  }

  #isAboutNext(field: Field, line: Line, below: Line | undefined): boolean {
    const item = this.#item;
    if (!EITHER_SIDE.includes(field)) return false;
    if (!this.#isPastFirst) this.#leading.add(field);
    if (!item || !isBegun(item)) return true;
    const leads = this.#leading.has(field) || (field === 'category' && line.gap !== undefined);
    return leads && (isPastQuestion(item) || isNumbered(below));
  }

  #addField(field: Field, line: Line, below: Line | undefined): void {
    const item = this.#item;
    if (this.#isAboutNext(field, line, below)) {
      if (field === 'category') this.#startPart(line);
      else this.#ahead.fields[field] = line.text;
    } else if (item) {
      item.fields[field] = [item.fields[field], line.text].filter(Boolean).join('\n');
      this.#open = field === 'note' || !line.text ? field : undefined;
    }
  }

  #addAnswer(line: Line, below: Line | undefined): void {
    const item = this.#item;
    // "Answers:" may only announce the choices, and "Show answer" the answer.
    const onlyAnnounces = below?.role === 'answer' || (below?.role === 'letter' && item && !isPastQuestion(item));
    if (!line.text && onlyAnnounces) return;
    if (item && hasAnswer(item) && this.#loose.length === 0) {
      // A second label, such as "Solution:" after "Answer:", explains the first.
      this.#addField('note', line, below);
      return;
    }
    const isOwn = item && !hasAnswer(item) && (isMarked(item) || !this.#loose.some(({ gap }) => gap));
    if (isOwn) this.#takeLoose(item, (loose) => loose.isCode || startsSmall(loose));
    else if (this.#loose.length > 0) this.#startFromLoose();
    else this.#start([{ ...line, text: '' }]);
    if (this.#item) this.#item.fields.answer = withBoldApart(line);
    [this.#open, this.#isAfterBullet] = ['answer', false];
  }

  /** Gives the loose lines to the item. Those that touch its last choice, and pass the test, are the rest of that. */
  #takeLoose(item: Item, goesOn: (line: Line) => boolean): void {
    const last = item.choices.at(-1);
    for (const line of this.#loose.splice(0)) {
      if (!last) item.body.push(line);
      else if (last.text && (line.gap || !goesOn(line))) item.after.push(line);
      else last.text += (line.isCode ? '\n' : ' ') + line.text;
    }
  }

  #addPlain(line: Line, below: Line | undefined): void {
    const item = this.#item;
    const open = item && !isPastQuestion(item) ? item : undefined;
    if (!line.text && !open) {
      // A picture by itself, below a finished question, is the next one's.
      const isOwn = item && !hasAnswer(item) && (!line.gap || below?.role === 'answer');
      (isOwn ? item : this.#ahead).images.push(...line.images.slice(0, 2));
    } else if (item && isMarked(item)) (open?.body ?? this.#loose).push(line);
    else if (startsQuestion(line, below, item)) this.#startFromLoose(line);
    else {
      // An answer may stand apart from its question, and so may each of its choices.
      const isSpaced = open && isAsking(open) && open.body.slice(1).every(({ gap, text }) => gap && text.length < 80);
      const touches = !line.gap || line.isCode || isSpaced;
      (open && touches && this.#loose.length === 0 ? open.body : this.#loose).push(line);
    }
  }

  #addListed(line: Line, below: Line | undefined): void {
    const item = this.#item;
    if (
      item &&
      isNextChoice(
        line,
        item,
        this.#loose.some(({ level }) => level <= line.level),
      )
    ) {
      this.#takeLoose(item, (loose) => line.role === 'letter' || startsSmall(loose));
      item.choices.push(line);
    } else if (mayStartChoices(line, below, item, this.items.at(-2)) && this.#openFor(line)) {
      this.#item?.choices.push(line);
    } else if (item && isExplaining(line, item)) this.#loose.push({ ...line, text: line.whole });
    else this.#start([line]);
  }

  /** Makes the question of a first choice the open item. False if it has none. */
  #openFor(choice: Line): boolean {
    const item = this.#item;
    const [listed] = item?.choices ?? [];
    if (item && listed && choice.role === 'letter' && listed.style !== choice.style && !hasAnswer(item)) {
      // The numbered statements above lettered choices are part of the question.
      const statements = item.choices.splice(0).map((line) => ({ ...line, text: line.whole }));
      item.body.push(...statements, ...this.#loose.splice(0));
      return true;
    }
    if (this.#loose.some(({ text }) => !item || !isMarked(item) || asks(text))) {
      this.#startFromLoose();
      return true;
    }
    // An answer may come before lettered choices.
    return (
      item !== undefined && !listed && (!hasAnswer(item) || (choice.role === 'letter' && this.#loose.length === 0))
    );
  }
}

export function itemsOf(lines: Line[]): Item[] {
  const gatherer = new ItemGatherer();
  for (const [at, line] of lines.entries()) gatherer.add(line, lines[at + 1]);
  gatherer.close();
  // A worksheet leaves a line for the pupil's answer.
  for (const { fields } of gatherer.items) if (/___|^[\s_.…]*$/.test(fields.answer ?? 'none')) delete fields.answer;
  return gatherer.items;
}
