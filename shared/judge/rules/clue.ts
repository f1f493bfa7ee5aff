import { fold } from '../text/fold.ts';
import { spellingOf, type Token } from '../text/token.ts';
import { tokenise } from '../text/tokens.ts';
import { sameWord } from '../words/spelling.ts';
import { HEDGES, IMPLIED, NEGATIONS, PERSON_NOUNS, PLACE_NOUNS, TELLING } from '../words/vocabulary.ts';

/** What a question tells about the answer that it wants. */
export class Clue {
  readonly text: string;
  readonly tokens: Token[];
  readonly #words: string[];

  constructor(question = '') {
    const folded = fold(question);
    this.text = folded.toLowerCase();
    this.tokens = tokenise(folded);
    const implied = IMPLIED.flatMap(([asks, words]) => (asks.test(this.text) ? words.split(' ') : []));
    this.#words = [...this.tokens.map(({ text }) => text), ...implied];
  }

  /** The few words that say what kind of thing is wanted: those from "which", "who" or "this" on. */
  get #subject(): string[] {
    const from = this.tokens.findIndex(({ text }) => /^(which|what|who|whom|whose|where|this|name|he|she)$/.test(text));
    return from < 0 ? [] : this.tokens.slice(from, from + 5).map(({ text }) => text);
  }

  get wants(): 'person' | 'place' | undefined {
    for (const word of this.#subject) {
      if (/^(who|whom|whose|he|she)$/.test(word) || PERSON_NOUNS.has(word)) return 'person';
      if (PLACE_NOUNS.has(word)) return 'place';
    }
    return undefined;
  }

  /** A question such as "Which is larger, Mars or Venus?" holds the wrong answer too, so its words are not harmless. */
  get offersChoice(): boolean {
    return this.#words.includes('or');
  }

  has(word: string): boolean {
    return this.#words.some((own) => sameWord(own, word));
  }

  hasAny(words: ReadonlySet<string>): boolean {
    return this.#words.some((own) => words.has(own) || words.has(own.replace(/s$/, '')));
  }

  /** Whether the question already says or implies the token, so that a response may add it or leave it out. */
  supplies({ kind, text, value }: Token): boolean {
    if (kind === 'number' || value !== undefined || /^[-+#]$/.test(text)) return false;
    return !HEDGES.has(text) && !NEGATIONS.has(text) && !TELLING.has(text) && this.has(text);
  }

  /** Whether these very words are in the question. */
  quotes(tokens: Token[]): boolean {
    const spelling = (some: Token[]): string => ` ${spellingOf(some)} `;
    return spelling(this.tokens).includes(spelling(tokens));
  }
}
