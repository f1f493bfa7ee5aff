const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\u2800]/gu;
/** Turkish pairs i with İ and ı with I. A name's language is not known, so all four are one letter. */
const MARKED_I = /i\p{M}+/gu;
const DOT_ABOVE = '\u0307';

/** Two names are the same name when their keys are equal. Case and what cannot be seen do not count, but accents do. */
export function nameKey(name: string): string {
  const visible = name.normalize('NFKD').replace(INVISIBLE, '').normalize('NFD');
  // Capitals bring ß and ss together, but ẞ is a capital already, and has to become ß first.
  const folded = visible.toLowerCase().toUpperCase().toLowerCase();
  const undotted = folded.replace(MARKED_I, (letter) => letter.replaceAll(DOT_ABOVE, ''));
  return undotted.replace(/\s+/g, ' ').trim().normalize('NFC');
}
