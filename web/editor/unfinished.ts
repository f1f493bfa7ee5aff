import { LIMITS } from '../../shared/core/limits.ts';
import type { Pack, Question } from '../../shared/questions/schema.ts';

/** What a question needs before the server would take it, or nothing if it is finished. */
export function needOf({ text, answer, accept = [], decoys = [], choices }: Question): string | undefined {
  if (!text) return 'Needs a question';
  if (choices && choices.length < 2) return 'Needs a second choice';
  if (choices && !choices.includes(answer)) return 'Needs its answer among the choices';
  if (!answer) return 'Needs an answer';
  if (accept.length > 50) return 'Has over 50 other right answers';
  if (decoys.length > 25) return 'Has over 25 decoys';
  if (choices && choices.length > 26) return 'Has over 26 choices';
  const tooLong = [...accept, ...decoys, ...(choices ?? [])].some((line) => line.length > LIMITS.questionLength);
  return tooLong ? 'Has a line that is too long' : undefined;
}

export function finishedPack(pack: Pack): Pack {
  return { ...pack, questions: pack.questions.filter((question) => !needOf(question)) };
}
