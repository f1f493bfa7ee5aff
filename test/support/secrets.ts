import { answerTo } from './packs.ts';

/** Follows a game of `makePack` questions, and finds what a view tells too early. */
export class SecretWatch {
  #opened = new Set<string>();
  #revealed = new Set<string>();

  /** Notes what the room has rightly shown by now. */
  follow({ game }): void {
    const id = (question) => /\d+/.exec(question.text)?.[0];
    if (game?.question) this.#opened.add(id(game.question));
    if (game?.last) this.#revealed.add(id(game.last.question));
    // One of the choices is bound to be the answer.
    if (game?.question?.choices?.some(({ text }) => text === answerTo(game.question)))
      this.#revealed.add(id(game.question));
  }

  /** A late answer can land on a later question, and is then shown as its player's words. `typed` is all they sent. */
  followStrays({ game }, typed: Set<string>): void {
    const misses = (game?.tried ?? []).filter(({ response }) => !game.question || response !== answerTo(game.question));
    for (const { response } of [...misses, ...(game?.last?.results ?? [])]) {
      if (typed.has(response) && response.startsWith('key ')) this.#revealed.add(response.slice('key '.length));
    }
  }

  leaksIn(view): string[] {
    return this.leaksInText(JSON.stringify(view));
  }

  leaksInText(text: string): string[] {
    const early = [...text.matchAll(/(Riddle|key) (\d{4})/g)].filter(
      ([, kind, id]) => !this.#revealed.has(id) && !(kind === 'Riddle' && this.#opened.has(id)),
    );
    return [...early.map(([found]) => found), ...(text.match(/"(double|source|tokenHash|replies)":/g) ?? [])];
  }
}
