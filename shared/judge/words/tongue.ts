import { onDemand } from '../../core/on-demand.ts';
import { remembered } from '../../core/remembered.ts';
import { isCommonWord, isGivenName } from './dictionary.ts';
import { GRAMMARS, type Grammar } from './grammars.ts';
import { type Entry, entriesFor, type WordGraph } from './graph.ts';
import { isForeignGivenName } from './names.ts';
import * as english from './vocabulary.ts';

type Words = ReadonlySet<string>;

const WORD_LISTS = new Map([
  ['es', onDemand<WordGraph>(() => require('./lists/es.json'))],
  ['fr', onDemand<WordGraph>(() => require('./lists/fr.json'))],
  ['pt', onDemand<WordGraph>(() => require('./lists/pt.json'))],
]);

function setOf(words = '', inEnglish: Iterable<string> = []): Words {
  return new Set([...inEnglish, ...(words.match(/[^\s,]+/g) ?? [])]);
}

/**
 * What the judge knows of one language's words. A pack in any language may have English questions and names, so the
 * English words are included wherever they could not be mistaken for its own.
 */
export class Tongue {
  readonly code: string;
  readonly isEnglish: boolean;
  readonly grammar: Grammar;
  readonly articles: Words;
  readonly elided: Words;
  readonly and: Words;
  readonly or: Words;
  readonly negations: Words;
  readonly questionWords: Words;
  readonly personWords: Words;
  readonly placeWords: Words;
  readonly titles: Words;
  readonly labelsBefore: Words;
  readonly labelsAfter: Words;
  readonly standardForms: ReadonlyMap<string, string[]>;

  constructor(code: string) {
    const grammar = GRAMMARS.get(code) ?? {};
    this.code = code;
    this.isEnglish = code === 'en';
    this.grammar = grammar;
    this.articles = setOf(grammar.articles);
    this.elided = setOf(grammar.elided);
    this.and = setOf(grammar.and, ['and']);
    this.or = setOf(grammar.or, ['or']);
    this.negations = setOf(grammar.not, english.NEGATIONS);
    this.questionWords = setOf(grammar.which, english.QUESTION_WORDS);
    this.personWords = setOf(grammar.person, [...english.PERSON_PRONOUNS, ...english.PERSON_NOUNS]);
    this.placeWords = setOf(grammar.place, english.PLACE_NOUNS);
    this.titles = setOf(grammar.titles, english.TITLES);
    this.labelsBefore = setOf(grammar.labels, english.LABELS_BEFORE);
    this.labelsAfter = setOf(grammar.labels, english.LABELS_AFTER);
    this.standardForms = english.readForms(this.isEnglish ? english.SYNONYMS : (grammar.shortForms ?? ''));
  }

  /** Whether it is a language other than English whose words the judge knows. */
  get hasOwnList(): boolean {
    return WORD_LISTS.has(this.code);
  }

  /** The words of its own list that have these letters, whatever their accents. */
  entries(plain: string): Entry[] {
    const list = WORD_LISTS.get(this.code);
    return list ? entriesFor(list(), plain) : [];
  }

  /** Whether the word is known to be an ordinary one, and not only a name. */
  isCommon(word: string): boolean {
    return this.hasOwnList ? this.entries(word).some(({ kind }) => kind === 'word') : isCommonWord(word);
  }

  isGivenName(word: string): boolean {
    return isGivenName(word) || (!this.isEnglish && isForeignGivenName(word));
  }

  /** Whether a noun that takes one of these articles could take the other. */
  agree(one: string, other: string): boolean {
    const groups = (this.grammar.articles ?? '').split(', ').map((group) => group.split(' '));
    return groups.some((group) => group.includes(one) && group.includes(other));
  }
}

export const tongueOf = remembered((code) => new Tongue(code));
