// Reads the tolerances that are still as they were written, whichever format they came from.
import { isAmount } from '../../judge/quantities/amount.ts';
import { marksOf } from '../../judge/quantities/numerals.ts';
import { type DecimalMark, dependsOnLanguage } from '../../judge/text/figures.ts';
import { readLanguage } from '../../judge/words/language.ts';
import words from '../../messages/en/server/formats/kinds.ts';
import type { Message } from '../../messages/message.ts';
import { questionSchema } from '../../questions/schema.ts';
import { marginIn, partsOf, toleranceIn } from '../common/amounts.ts';
import type { Draft, Reading } from '../common/reading.ts';
import { excerpt, sampleOf } from '../common/rows.ts';

type ToleranceReader = (draft: Draft, warn: (message: Message) => void) => Draft;

/** That of the pack's language, or else the only one that its numbers show. "9,81" shows one, and "9,810" does not. */
function markOfFile({ language, drafts }: Reading): DecimalMark | undefined {
  if (language) return marksOf(readLanguage(language)).decimal;
  const shown = sampleOf(drafts)
    .flatMap(({ answer = '', tolerance }) => [answer, typeof tolerance === 'string' ? tolerance : ''])
    .flatMap((text) => text.match(/\d+(?:[.,]\d+)*/g) ?? [])
    .flatMap((figures) => (dependsOnLanguage(figures) ? [] : (/^\d+([.,])\d+$/.exec(figures)?.[1] ?? [])));
  return new Set(shown).size === 1 ? (shown[0] as DecimalMark) : undefined;
}

/** Unless the texts are `verbatim`, a tolerance may be part of its answer. */
export function toleranceReader(reading: Reading): ToleranceReader {
  const mark = markOfFile(reading);
  return (written, warn) => {
    const margin = reading.verbatim || written.choices ? undefined : marginIn(written.answer ?? '');
    const draft = margin ? { ...written, ...margin, tolerance: written.tolerance ?? margin.tolerance } : written;
    const { tolerance: text, answer = '' } = draft;
    // With a unit or a share it is plainly a measurement. "1 ± 2" may be a pair of roots.
    if (margin && !margin.tolerance.endsWith('%') && !partsOf(answer)?.unit) {
      warn(words.marginAsTolerance({ written: written.answer ?? '', answer }));
    }
    if (typeof text !== 'string') return draft;
    const exact = questionSchema.shape.tolerance.safeParse(text).data;
    const tolerance = exact ?? toleranceIn(text, answer, mark ?? '.');
    if (tolerance === undefined) warn(words.badTolerance({ tolerance: excerpt(text) }));
    else if (reading.verbatim || isAmount(answer)) {
      // A spreadsheet keeps its numbers with a point, whatever the language of its text.
      const isUnsure = !exact && (mark === undefined || (mark === ',' && text.includes('.')));
      if (isUnsure && toleranceIn(text, answer, '.') !== toleranceIn(text, answer, ',')) {
        warn(words.unsureMark({ written: excerpt(text), tolerance: String(tolerance) }));
      }
      return { ...draft, tolerance };
    } else if (tolerance !== 0) warn(words.toleranceWithoutNumber());
    return { ...draft, tolerance: undefined };
  };
}
