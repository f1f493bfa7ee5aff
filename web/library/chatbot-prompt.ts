import words from '../../shared/messages/en/site/chatbot.ts';

/** One for each difficulty, which is also a column of a board. */
const IN_CATEGORY = 5;

/** A pack with which a game plays well. */
export interface GoodPack {
  /** How many, of five questions each. */
  categories: number;
  /** Its questions are multiple choice. */
  choices?: true;
  /** It has one more question, for a final round. */
  final?: true;
}

const ONE_BOARD: GoodPack = { categories: 6 };

export function promptFor(topic: string, age: string, { categories, choices, final }: GoodPack = ONE_BOARD): string {
  const count = categories * IN_CATEGORY + (final ? 1 : 0);
  const request = [
    words.task({ count, topic: topic.trim() || words.anyTopic() }),
    age.trim() && words.forAge({ age: age.trim() }),
    words.shape({ categories, each: IN_CATEGORY }),
    final && words.final(),
    choices ? words.choices() : words.typed(),
    words.facts(),
    words.language(),
  ];
  const example = choices ? words.choicesExample() : words.typedExample();
  return [request.filter(Boolean).join('\n'), example, words.closing()].join('\n\n');
}

/**
 * What follows the prompt, or undefined if the text holds no prompt. Its example would be read as a question, and it is
 * easily pasted: alone, while it is still on the clipboard, or with the whole chat.
 */
export function afterPrompt(text: string): string | undefined {
  const [, ...after] = text.split(words.closing());
  return after.at(-1)?.trim();
}
