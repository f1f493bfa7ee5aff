import { LIMITS } from '../../shared/core/limits.ts';
import type words from '../../shared/messages/en/site/editor.ts';
import type { Pack, Question } from '../../shared/questions/schema.ts';

type Need = Extract<keyof typeof words, `needs${string}` | `tooMany${string}` | 'lineTooLong'>;

/** What keeps the server from taking a question, as a key of the editor's words, or nothing if it is finished. */
export function needOf({ text, answer, accept = [], decoys = [], choices }: Question): Need | undefined {
  if (!text) return 'needsText';
  if (choices && choices.length < 2) return 'needsChoice';
  if (choices && !choices.includes(answer)) return 'needsAnswerAsChoice';
  if (!answer) return 'needsAnswer';
  if (accept.length > 50) return 'tooManyAccepted';
  if (decoys.length > 25) return 'tooManyDecoys';
  if (choices && choices.length > 26) return 'tooManyChoices';
  const tooLong = [...accept, ...decoys, ...(choices ?? [])].some((line) => line.length > LIMITS.questionLength);
  return tooLong ? 'lineTooLong' : undefined;
}

export function finishedPack(pack: Pack): Pack {
  return { ...pack, questions: pack.questions.filter((question) => !needOf(question)) };
}
