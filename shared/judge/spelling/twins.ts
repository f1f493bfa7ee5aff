import { onDemand } from '../../core/on-demand.ts';

/** Affixes that make different terms of science. Changing one is never a slip, even if the word list lacks the term. */
const families = onDemand(() =>
  (
    [
      ['^', 'hyper hypo iso', ''],
      ['^', 'hiper hipo', ''],
      ['^', 'endo exo ecto', ''],
      ['^', 'inter intra', ''],
      ['^', 'micro macro', ''],
      ['^', 'homo hemi hetero', ''],
      ['(?<=^|chloro|bromo|iodo|fluoro|cyclo|yl)', 'meth eth prop but pent hex hept oct', '[aey][nl]'],
      ['(?<=nitr|sulf|phosph|chlor|brom|iod|fluor|arsen|selen|cyan)', 'ate ite ide ine', 's?$'],
      ['', 'ane ene yne', 's?$'],
      ['', 'anol anal anone anoate anoic enol', 's?$'],
      ['(?<=[a-z]{3})', 'ose ase', 's?$'],
    ] as const
  ).map(([before, affixes, after]) => ({
    place: new RegExp(`${before}(?:${affixes.replaceAll(' ', '|')})(?=${after})`),
    affixes: affixes.split(' '),
  })),
);

/** The terms that differ from a word only by such an affix: nitrite and nitride for nitrate. */
export function twinsOf(word: string): string[] {
  return families().flatMap(({ place, affixes }) =>
    place.test(word) ? affixes.map((affix) => word.replace(place, affix)).filter((twin) => twin !== word) : [],
  );
}
