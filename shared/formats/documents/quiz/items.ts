// Gathers a document's lines into questions as they are laid out, whether or not they make sense.
import { checkCount } from '../../common/bounds.ts';
import type { Image } from '../sources/blocks.ts';
import type { Line } from './lines.ts';
import { tailOf } from './tails.ts';
import { asks, type Field, namesKey } from './vocabulary.ts';

export interface Item {
  first: Line;
  /** The question, and any bare lines below it, which may be its choices or its answer. */
  body: Line[];
  choices: Line[];
  fields: Partial<Record<Field, string>>;
  /** Lines with no label after its choices or its answer. */
  after: Line[];
  images: Image[];
  /** The heading that it is under. */
  title: Line | undefined;
  /** It is the first below a heading that says that the answers follow. */
  startsKey: boolean;
}

/** It has a number or a label, so there is no doubt where it starts. */
export const isMarked = ({ first }: Item): boolean => first.role === 'number' || first.role === 'question';
export const isAsking = ({ body }: Item): boolean => body.some(({ text, isCode }) => !isCode && asks(text));
const isAnswered = ({ fields }: Item): boolean => fields.answer !== undefined;
const isFull = (item: Item): boolean => item.choices.length > 0 || isAnswered(item);
const isAlike = (one: Line, other: Line): boolean =>
  one.style === other.style && Math.abs(one.level - other.level) < (one.line ? 2 : 1);

/** The lines in runs that have no gap in them. A listing stays with the words above it. */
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

class Gatherer {
  readonly items: Item[] = [];
  #item: Item | undefined;
  #title: Line | undefined;
  #isKeyNamed = false;
  /** Lines that may be the next question, or the rest of this one. What follows them decides. */
  #loose: Line[] = [];
  /** The field that a line with no label would go on with. */
  #open: Field | undefined;
  /** Fields and pictures that were written above their question. */
  #ahead: Pick<Item, 'fields' | 'images'> = { fields: {}, images: [] };
  /** The fields that this author writes above a question, as is seen at the first one. */
  readonly #leading = new Set<Field>();

  add(line: Line, below: Line | undefined): void {
    if (line.gap === 'rule' && line.role === 'plain') this.close();
    const { role } = line;
    const open = this.#open;
    this.#open = undefined;
    if (role === 'title') this.#startPart(line);
    else if (role === 'aside' || role === 'choices') return;
    else if (open && this.#continues(open, line)) this.#append(open, line);
    else if (role === 'question') this.#start([line]);
    else if (role === 'plain') this.#addPlain(line, below);
    else if (role === 'letter' || role === 'bullet' || role === 'number') this.#addListed(line, below);
    else this.#addField(role, line, below);
  }

  /** Ends the question. Loose lines are its explanation if it is marked or they touch it, and else stand alone. */
  close(): void {
    const item = this.#item;
    for (const [place, paragraph] of paragraphsOf(this.#loose.splice(0)).entries()) {
      const belongs = item && (isMarked(item) || (place === 0 && !paragraph[0]?.gap));
      if (belongs) item.after = item.after.concat(paragraph);
      else this.#start(paragraph);
    }
    this.#item = undefined;
  }

  #start(body: Line[]): void {
    this.close();
    const [first] = body;
    if (!first) return;
    const { fields, images } = this.#ahead;
    this.#ahead = { fields: {}, images: [] };
    this.#item = {
      first,
      body,
      choices: [],
      fields,
      after: [],
      images,
      title: this.#title,
      startsKey: this.#isKeyNamed,
    };
    if (first.role !== 'plain') this.#isKeyNamed = false;
    checkCount('rows', this.items.push(this.#item));
  }

  /** Starts a question from the last paragraph of the loose lines, and these. */
  #startFromLoose(...more: Line[]): void {
    const paragraphs = paragraphsOf([...this.#loose, ...more]);
    const body = paragraphs.pop() ?? [];
    this.#loose = paragraphs.flat();
    this.#start(body);
  }

  #startPart(title: Line): void {
    this.close();
    this.#title = title;
    this.#isKeyNamed ||= namesKey(title.whole.replace(/[:：]$/, ''));
    this.#ahead.images = [];
  }

  #continues(field: Field, line: Line): boolean {
    if (line.role !== 'plain' && line.role !== 'bullet' && line.role !== 'letter' && line.role !== 'number')
      return false;
    const written = this.#item?.fields[field];
    if (written === '') return line.role !== 'number' || !line.place || line.text === '';
    return line.role === 'plain' && !line.gap && /^\p{Ll}/u.test(line.text) && !asks(line.text);
  }

  #append(field: Field, line: Line): void {
    const fields = this.#item?.fields ?? {};
    fields[field] = `${fields[field]}\n${line.role === 'plain' ? withBoldApart(line) : line.whole}`.trim();
    this.#open = field;
  }

  #addField(field: Field, line: Line, below: Line | undefined): void {
    if (field === 'answer') {
      this.#addAnswer(line, below);
      return;
    }
    const item = this.#item;
    const isAboutNext = field === 'category' || field === 'difficulty' || field === 'value';
    if (isAboutNext && !this.items.some((one) => isMarked(one) || isFull(one))) this.#leading.add(field);
    const isDone = item && (isFull(item) || below?.role === 'number' || below?.role === 'question');
    const leads =
      isAboutNext &&
      (!item ||
        !(isMarked(item) || isFull(item) || isAsking(item)) ||
        (isDone && (this.#leading.has(field) || (field === 'category' && line.gap))));
    if (leads && field === 'category') this.#startPart(line);
    else if (leads) this.#ahead.fields[field] = line.text;
    else if (item) {
      item.fields[field] = [item.fields[field], line.text].filter(Boolean).join('\n');
      this.#open = field === 'note' || !line.text ? field : undefined;
    }
  }

  #addAnswer(line: Line, below: Line | undefined): void {
    const above = this.#item;
    // "Answers:" may only announce the choices, and a box that hides the answer has "Answer" on its lid.
    const isLid = !line.text && (below?.role === 'answer' || (above && !isFull(above) && below?.role === 'letter'));
    if (isLid) return;
    const isOwn = above && !isAnswered(above) && (isMarked(above) || !this.#loose.some(({ gap }) => gap));
    if (isOwn) this.#continueChoice(true);
    else if (this.#loose.length > 0) this.#startFromLoose();
    else if (above) {
      // A second label, such as "Solution:" after "Answer:", explains the first.
      this.#addField('note', line, below);
      return;
    } else this.#start([{ ...line, text: '' }]);
    if (this.#item) this.#item.fields.answer = withBoldApart(line);
    this.#open = 'answer';
  }

  /** The last choice goes on only in lower case, since what follows it may be anything. */
  #continueChoice(isLast = false): void {
    const item = this.#item;
    const last = item?.choices.at(-1);
    for (const line of this.#loose.splice(0)) {
      const goesOn = !line.gap && (!isLast || line.isCode || /^\p{Ll}/u.test(line.text));
      if (last && (goesOn || !last.text || (line.isCode && last.text.startsWith('\n'))))
        last.text = `${last.text}${line.isCode ? '\n' : ' '}${line.text}`;
      else (last ? item?.after : item?.body)?.push(line);
    }
  }

  #addPlain(line: Line, below: Line | undefined): void {
    const item = this.#item;
    if (!line.text && !(item && !isFull(item))) {
      // A picture by itself, below a finished question, is the next one's.
      const isOwn = item && !isAnswered(item) && (!line.gap || below?.role === 'answer');
      (isOwn ? item : this.#ahead).images.push(...line.images.slice(0, 2));
    } else if (item && isMarked(item)) (isFull(item) ? this.#loose : item.body).push(line);
    else if (this.#isNewQuestion(line, below)) this.#startFromLoose(line);
    else if (
      item &&
      !isFull(item) &&
      this.#loose.length === 0 &&
      (!line.gap || line.isCode || (item.body.length === 1 && isAsking(item)))
    )
      item.body.push(line);
    else this.#loose.push(line);
  }

  /** For a document whose questions have no numbers. */
  #isNewQuestion(line: Line, below: Line | undefined): boolean {
    const item = this.#item;
    if (line.isCode) return false;
    if (line.heading) return true;
    if (!asks(line.text))
      return (!item || (!isFull(item) && Boolean(tailOf(item.first.text)))) && Boolean(tailOf(line.text));
    if (!item || isFull(item) || line.gap) return true;
    // Two sentences that both ask, above one set of choices, are one question.
    const isOneStem = asks(item.body.at(-1)?.text ?? '') && (below?.role === 'letter' || below?.role === 'answer');
    return !isOneStem && (isAsking(item) || Boolean(tailOf(item.first.text)));
  }

  #addListed(line: Line, below: Line | undefined): void {
    const item = this.#item;
    if (item && this.#isNextChoice(item, line)) this.#continueChoice();
    else if (!this.#startsChoices(line, below)) {
      const isExplaining =
        item &&
        isFull(item) &&
        !isAlike(item.first, line) &&
        (line.role !== 'number' ||
          (line.level > item.first.level + 1 && line.place !== (item.first.place ?? -2) + 1)) &&
        !(line.role === 'bullet' && asks(line.text));
      if (isExplaining) this.#loose.push({ ...line, text: line.whole });
      else this.#start([line]);
      return;
    }
    this.#item?.choices.push(line);
  }

  #isNextChoice(item: Item, line: Line): boolean {
    const last = item.choices.at(-1);
    if (last?.role !== line.role) return false;
    if (line.role === 'letter') return line.place !== 1 && last.style === line.style;
    if (!isAlike(last, line) || this.#loose.length > 0 || isAnswered(item)) return false;
    const mayBeQuestion = isAlike(item.first, line) || line.role === 'bullet';
    const counts = line.place === undefined || line.place === (last.place ?? 0) + 1;
    return counts && !(mayBeQuestion && asks(line.text) && !asks(last.text));
  }

  /** Whether the line is a first choice. If so, the question that it belongs to is made the open one. */
  #startsChoices(line: Line, below: Line | undefined): boolean {
    const item = this.#item;
    if (line.role !== 'letter') {
      if (line.role === 'number' ? !this.#areNumbersChoices(line, below) : item && isAlike(item.first, line))
        return false;
      const asksItself = asks(line.text) && !(below && isAlike(line, below) && item && isAsking(item));
      if (asksItself) return false;
    }
    const hasOwnQuestion =
      this.#loose.length > 0 && (!item || !isMarked(item) || this.#loose.some(({ text }) => asks(text)));
    const [listed] = item?.choices ?? [];
    if (item && line.role === 'letter' && listed && listed.style !== line.style && !isAnswered(item)) {
      // The numbered statements above lettered choices are part of the question.
      const statements = item.choices.splice(0).map((choice) => ({ ...choice, text: choice.whole }));
      item.body = item.body.concat(statements, this.#loose.splice(0));
    } else if (hasOwnQuestion) this.#startFromLoose();
    else return Boolean(item && !listed && (!isAnswered(item) || (line.role === 'letter' && this.#loose.length === 0)));
    return true;
  }

  /** Numbers start again at 1 for choices, but also for a new round and for a key. */
  #areNumbersChoices(line: Line, below: Line | undefined): boolean {
    const item = this.#item;
    if (!item || isFull(item) || (line.place ?? 1) > 1 || !(isMarked(item) || isAsking(item))) return false;
    if (line.place === undefined && isAlike(item.first, line)) return false;
    const earlier = this.items.at(-2);
    const isListOfQuestions = earlier && isMarked(earlier) && !isFull(earlier);
    return below?.role === 'number' && !(isListOfQuestions && line.level <= item.first.level);
  }
}

export function itemsOf(lines: Line[]): Item[] {
  const gatherer = new Gatherer();
  for (const [at, line] of lines.entries()) gatherer.add(line, lines[at + 1]);
  gatherer.close();
  return gatherer.items;
}
