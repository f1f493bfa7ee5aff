// SIGame's packs. Version 4 writes a question as a scenario of atoms, and version 5 as parameters that hold items.
import moodleWords from '../../messages/en/server/formats/moodle.ts';
import words from '../../messages/en/server/formats/packages.ts';
import type { Message } from '../../messages/message.ts';
import { mediaSchema } from '../../questions/schema.ts';
import { checkCount } from '../common/bounds.ts';
import { tidy } from '../common/clean.ts';
import { type Draft, type Fault, type Reading, skipped, type ZipReader } from '../common/reading.ts';
import { below, child, type Element, eachTree, rootOf, xmlIn } from '../files/xml.ts';
import { letterCounter } from '../files/zip.ts';
import { settleBoard } from '../tables/board.ts';

/** The rounds that a game has before its final. */
const ROUNDS = [1, 2] as const;
/** Far too long for a question, so nothing that could be used is cut off. */
const LONGEST_TEXT = 10_000;

type Answers = Pick<Draft, 'answer' | 'accept' | 'decoys' | 'choices' | 'tolerance'>;

const isText = ({ attributes: { type = 'text' } }: Element): boolean => type === 'text' || type === 'say';

const textsOf = (elements: Element[]): string[] =>
  elements.map(({ text }) => tidy(text.trim().slice(0, LONGEST_TEXT))).filter(Boolean);

const parameter = (question: Element, name: string): Element | undefined =>
  child(question, 'params')?.children.find(({ attributes }) => attributes.name === name);

/** What is shown as the question, and what is shown with its answer. */
function partsOf(question: Element): { asked: Element[]; after: Element[] } {
  const atoms = below(child(question, 'scenario'), 'atom');
  if (atoms.length === 0) {
    return {
      asked: below(parameter(question, 'question'), 'item'),
      after: below(parameter(question, 'answer'), 'item'),
    };
  }
  const marker = atoms.findIndex(({ attributes }) => attributes.type === 'marker');
  return marker < 0 ? { asked: atoms, after: [] } : { asked: atoms.slice(0, marker), after: atoms.slice(marker + 1) };
}

function answersOf(question: Element): Answers | Fault {
  const [answer, ...accept] = textsOf(below(child(question, 'right'), 'answer'));
  const type = parameter(question, 'answerType')?.text.trim() ?? 'text';
  if (type === 'text' || type === 'number') {
    const tolerance = (type === 'number' && Number(parameter(question, 'answerDeviation')?.text)) || undefined;
    return { answer, accept, decoys: textsOf(below(child(question, 'wrong'), 'answer')), tolerance };
  }
  if (type !== 'select') return (named) => moodleWords.unaskable({ ...named, kind: 'other', name: type.slice(0, 40) });
  const options = parameter(question, 'answerOptions')?.children ?? [];
  if (options.some(({ children }) => !children.every(isText))) return moodleWords.mediaChoices;
  const choices = options.map(({ children }) => textsOf(children).join(' '));
  // The right answer is the label of an option.
  const right = choices[options.findIndex(({ attributes }) => attributes.name === answer)];
  return right ? { answer: right, choices } : moodleWords.unmarked;
}

/** A question, with a warning if something of it is lost. One that is skipped has only its warning. */
function readQuestion(
  question: Element,
  place: { theme: string; price: string },
): { draft?: Draft; warning?: Message } {
  const { asked, after } = partsOf(question);
  const text = textsOf(asked.filter(isText)).join('\n');
  const shown = asked.filter((part) => !isText(part));
  const answers = answersOf(question);
  if (typeof answers === 'function') return { warning: skipped(undefined, text, answers).message };
  // The editor makes a full board of blank questions, which an author may leave so.
  if (!text && shown.length === 0 && !answers.answer) return {};
  if (!text && shown.length > 0) return { warning: words.onlyMedia(place) };

  const [first] = shown;
  const kind = first?.attributes.type?.replace('voice', 'audio');
  const media = first && mediaSchema.safeParse({ kind, url: first.text.trim() }).data;
  const note = textsOf([...after.filter(isText), ...below(child(question, 'info'), 'comments')]).join('\n');
  const warning = shown.length > Number(Boolean(media)) ? words.mediaLeftOut(place) : undefined;
  return { draft: { text, ...answers, note, media }, warning };
}

function readPackage(xml: string): Reading {
  const reading: Reading = { format: 'siq', drafts: [], warnings: [], verbatim: true };
  const rounds = new Map<Element | undefined, number>();
  const countLetters = letterCounter();
  let [questions, values] = [0, 0];
  eachTree(xml, { names: ['question'] }, ({ element, above }) => {
    checkCount('questions', ++questions);
    const texts = below(element, 'atom', 'item', 'answer', 'comments').map(({ text }) => text);
    values += texts.length;
    checkCount('values', values);
    countLetters(...texts);

    const [round, theme] = ['round', 'theme'].map((tag) => above.find(({ name }) => name === tag));
    const category = tidy(theme?.attributes.name?.slice(0, 1000) ?? '');
    const { price = '' } = element.attributes;
    const { draft, warning } = readQuestion(element, { theme: category.slice(0, 60), price: price.slice(0, 10) });
    if (warning) reading.warnings.push({ message: warning });
    if (!draft) return;
    reading.title = above[0]?.attributes.name;
    reading.language = above[0]?.attributes.language || undefined;
    const isFinal = /^(final|themeList)$/.test(round?.attributes.type ?? '');
    if (!isFinal && !rounds.has(round)) rounds.set(round, rounds.size);
    const value = !isFinal && Number(price) > 0 ? Number(price) : undefined;
    reading.drafts.push({ ...draft, category, value, round: isFinal ? 'final' : ROUNDS[rounds.get(round) ?? 0] });
  });

  const guesses: Message[] = [];
  if (rounds.size > ROUNDS.length) {
    // Placing only the first two rounds would leave the others out of every game.
    for (const draft of reading.drafts) if (draft.round !== 'final') draft.round = undefined;
    guesses.push(words.manyRounds({ count: rounds.size }));
  } else settleBoard(reading.drafts, guesses);
  return { ...reading, warnings: [...guesses.map((message) => ({ message })), ...reading.warnings] };
}

export const readSiq: ZipReader = async (zip) => {
  if (!zip.has('content.xml') || zip.has('mimetype')) return undefined;
  const xml = await xmlIn(zip)('content.xml');
  return rootOf(xml) === 'package' ? readPackage(xml) : undefined;
};
