import type { Row } from '../common/reading.ts';
import { filled, folded } from '../common/rows.ts';

const LABEL =
  /^(?:(?:grand |sub-?|sous-)?totale?s?(?: (?:de |des )?(?:points|score|questions|cards|general|puntos|preguntas))?|sum|suma|somme|(?:gesamt|zwischen)?summe|(?:ins)?gesamt|gesamtpunkte) ?:?$/;
const AMOUNT = /^[$€£]?\d[\d.,' ]*(?:[$€£%]|pts|points|punkte|puntos|questions|preguntas|fragen|cards)?$/;

export const TOTAL_SKIPPED = 'Skipped: it is a total, not a question.';

/** A row that adds up the ones above it. "Total" beside a word is a card. */
export function isTotal({ cells }: Row): boolean {
  const [label = '', ...amounts] = filled(cells);
  return (
    label.length < 30 &&
    LABEL.test(folded(label)) &&
    amounts.length > 0 &&
    amounts.every((amount) => AMOUNT.test(folded(amount)))
  );
}
