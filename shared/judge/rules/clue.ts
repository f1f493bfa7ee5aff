import type { Speller } from '../spelling/speller.ts';
import { fold } from '../text/fold.ts';
import { spellingOf, type Token } from '../text/token.ts';
import { tokenise } from '../text/tokens.ts';
import type { Tongue } from '../words/tongue.ts';
import { HEDGES, IMPLIED, TELLING } from '../words/vocabulary.ts';

const ASKS_FOR_FORM =
  /\b(plural|singular|tense|participle|infinitive|noun|verb)( form)? (of|from)\b|\b(past (tense|simple)|simple past|conjugate)\b/;

/** What a question tells about the answer that it wants, and how the words of both are to be read. */
export class Clue {
  readonly text: string;
  readonly tokens: Token[];
  readonly tongue: Tongue;
  readonly speller: Speller;
  readonly #words: string[];

  constructor(question: string, tongue: Tongue, speller: Speller) {
    const folded = fold(question);
    this.text = folded.toLowerCase();
    this.tokens = tokenise(folded, tongue);
    this.tongue = tongue;
    // In a question of grammar, another form of the word is another answer.
    this.speller = ASKS_FOR_FORM.test(this.text) ? { ...speller, sameWord: (one, other) => one === other } : speller;
    const implied = IMPLIED.flatMap(([asks, words]) => (asks.test(this.text) ? words.split(' ') : []));
    this.#words = [...this.tokens.map(({ text }) => text), ...implied];
  }

  /** The few words that say what kind of thing is wanted: those from "which", "who" or "this" on. */
  get #subject(): string[] {
    const from = this.tokens.findIndex(({ text }) => this.tongue.questionWords.has(text));
    return from < 0 ? [] : this.tokens.slice(from, from + 5).map(({ text }) => text);
  }

  get wants(): 'person' | 'place' | undefined {
    for (const word of this.#subject) {
      if (this.tongue.personWords.has(word)) return 'person';
      if (this.tongue.placeWords.has(word)) return 'place';
    }
    return undefined;
  }

  /** A question such as "Which is larger, Mars or Venus?" holds the wrong answer too, so its words are not harmless. */
  get offersChoice(): boolean {
    return this.#words.some((word) => this.tongue.or.has(word));
  }

  has(word: string): boolean {
    return this.#words.some((own) => this.speller.sameWord(own, word));
  }

  hasAny(words: ReadonlySet<string>): boolean {
    return this.#words.some((own) => words.has(own) || words.has(own.replace(/s$/, '')));
  }

  /** Whether the question already says or implies the token, so that a response may add it or leave it out. */
  supplies({ kind, text, value }: Token): boolean {
    if (kind === 'number' || value !== undefined || /^[-+#]$/.test(text)) return false;
    return ![HEDGES, this.tongue.or, this.tongue.negations, TELLING].some((words) => words.has(text)) && this.has(text);
  }

  /** Whether these very words are in the question. */
  quotes(tokens: Token[]): boolean {
    const spelling = (some: Token[]): string => ` ${spellingOf(some)} `;
    return spelling(this.tokens).includes(spelling(tokens));
  }
}
