import words from '../../shared/messages/en/site/encodings.ts';

/** For each script, the encodings that Excel and Notepad save it in. Their names are labels that the server knows. */
const ENCODINGS: Record<string, string[]> = {
  western: ['Windows-1252', 'Macintosh', 'CP850'],
  central: ['Windows-1250', 'ISO-8859-2'],
  baltic: ['Windows-1257'],
  turkish: ['Windows-1254'],
  cyrillic: ['Windows-1251', 'KOI8-R', 'CP866'],
  greek: ['Windows-1253'],
  hebrew: ['Windows-1255'],
  arabic: ['Windows-1256'],
  thai: ['Windows-874'],
  vietnamese: ['Windows-1258'],
  simplified: ['GB18030'],
  traditional: ['Big5'],
  japanese: ['Shift_JIS', 'EUC-JP'],
  korean: ['EUC-KR'],
  unicode: ['UTF-8', 'UTF-16'],
};

const MOST_WORDS = 10;

const isTelling = (text: string): boolean => /\P{ASCII}/u.test(text);

/** Labels with their names. `detected` is among them as it is written, even if it is a rare one. */
export function encodingChoices(detected: string): [label: string, name: string][] {
  const choices = Object.entries(ENCODINGS).flatMap(([script, names]) =>
    names.map((name): [string, string] => [
      name.toLowerCase() === detected.toLowerCase() ? detected : name.toLowerCase(),
      words.named({ script, name }),
    ]),
  );
  return choices.some(([label]) => label === detected) ? choices : [[detected, detected], ...choices];
}

/** The first few words that an encoding makes a difference to. They may be far down a file that is mostly English. */
export function tellingWords(texts: string[]): string[] {
  const all = texts
    .filter(isTelling)
    .slice(0, MOST_WORDS)
    .flatMap((text) => text.split(/\s/));
  return all.filter(isTelling).slice(0, MOST_WORDS);
}
