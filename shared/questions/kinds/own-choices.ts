import type { Markable } from './kind.ts';

export const sameText = (text: string): string => text.trim().toLowerCase();

/** Each text once, whatever its case. The answer is kept as it is written. */
export function distinct(texts: string[], answer: string): string[] {
  const others = new Set([sameText(answer)]);
  return [...new Set(texts)].filter((text) => text === answer || others.size < others.add(sameText(text)).size);
}

/** The answer and its own wrong answers, each once: the written choices in their order, then the decoys. */
export function ownChoices({ answer, choices = [answer], decoys = [] }: Markable): string[] {
  return distinct([...choices, ...decoys], answer);
}
