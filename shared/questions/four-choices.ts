import { at } from '../core/lists.ts';
import { type Random, shuffled } from '../core/random.ts';
import { judge } from '../judge/judge.ts';
import { YEAR } from './kinds/guesses.ts';
import { distinct, ownChoices, sameText } from './kinds/own-choices.ts';
import { places } from './places.ts';
import type { Pack, Question } from './schema.ts';

const CHOICES = 4;
const TRUE_OR_FALSE = /^(true|false|yes|no|vrai|faux|wahr|falsch|verdadero|falso)\.?$/i;

export function isTrueOrFalse({ kind, answer, choices }: Question): boolean {
  return !kind && (choices ?? [answer]).every((choice) => TRUE_OR_FALSE.test(choice));
}

const playable = new WeakMap<Pack, number[]>();

/** The places of the questions that can be asked with four choices. */
export function fourChoicePlaces(pack: Pack): number[] {
  let found = playable.get(pack);
  if (!found) {
    const open = places(pack).filter((place) => {
      const question = at(pack.questions, place);
      return !question.kind && !isTrueOrFalse(question);
    });
    const canBorrow = new Set(open.map((place) => sameText(at(pack.questions, place).answer))).size >= CHOICES;
    found = open.filter((place) => canBorrow || ownChoices(at(pack.questions, place)).length >= CHOICES);
    playable.set(pack, found);
  }
  return found;
}

/** Answers of one shape could pass for each other: years, other numbers, a word or two, or a phrase. */
function shapeOf(answer: string): string {
  if (YEAR.test(answer)) return 'year';
  if (/^\P{L}?\d/u.test(answer)) return 'number';
  return answer.split(' ').length > 3 ? 'phrase' : 'name';
}

/** Other questions' answers, the most alike first. */
function likeAnswers(pack: Pack, question: Question, random: Random): string[] {
  const shape = shapeOf(question.answer);
  const likeness = ({ answer, category }: Question): number =>
    2 * Number(category === question.category) + Number(shapeOf(answer) === shape);
  return shuffled(random, fourChoicePlaces(pack))
    .map((place) => at(pack.questions, place))
    .map((other) => ({ answer: other.answer, likeness: likeness(other) }))
    .sort((a, b) => b.likeness - a.likeness)
    .map(({ answer }) => answer);
}

/** The answer and three wrong ones, in the order that the author wrote them where there is one. */
export function fourChoices(pack: Pack, question: Question, random: Random): string[] {
  const { answer, choices = [answer] } = question;
  const own = ownChoices(question);
  if (own.length >= CHOICES) {
    const written = own.filter((text) => text !== answer && choices.includes(text));
    const decoys = own.filter((text) => !choices.includes(text));
    const kept = [...shuffled(random, written), ...shuffled(random, decoys)].slice(0, CHOICES - 1);
    return own.filter((text) => text === answer || kept.includes(text));
  }
  const borrowed = distinct([...own, ...likeAnswers(pack, question, random)], answer).slice(own.length);
  const alsoRight: string[] = [];
  for (const text of borrowed) {
    if (own.length === CHOICES) break;
    (judge({ ...question, language: pack.language }, text).right ? alsoRight : own).push(text);
  }
  return [...own, ...alsoRight].slice(0, CHOICES);
}
