import { type Token, textOf } from '../text/token.ts';
import { countryOfCapital, regionAround } from '../words/dictionary.ts';
import { HEDGES, NEGATIONS } from '../words/vocabulary.ts';

/** A state, a country or a continent. */
export function isRegion(tokens: Token[]): boolean {
  return regionAround(textOf(tokens)) !== undefined;
}

export function isKnownPlace(tokens: Token[]): boolean {
  return isRegion(tokens) || countryOfCapital(textOf(tokens)) !== undefined;
}

function around(place: string): string[] {
  const outer = regionAround(place);
  return outer ? [outer, ...around(outer)] : [];
}

/** Whether `inner` could lie in `outer`. A town that is in no list could lie anywhere, if it looks like a name. */
function liesIn(inner: Token[], outer: Token[]): boolean {
  const [place, region] = [textOf(inner), textOf(outer)];
  if (!isRegion(outer) || inner.some(({ text }) => NEGATIONS.has(text) || HEDGES.has(text))) return false;
  if (isRegion(inner)) return around(place).includes(region) || place === region;
  const country = countryOfCapital(place);
  if (country) return [country, ...around(country)].includes(region) || regionAround(region) === country;
  return (
    inner.length <= 3 && inner.every((token) => token.kind === 'word' && (inner.length === 1 || !isKnownPlace([token])))
  );
}

/**
 * "Paris, France" as its two parts. "Paris, London" and "France, Spain" are lists, and give nothing. If a town
 * is asked for, a region is no second guess, so it needs no comma.
 */
export function placeInRegion(tokens: Token[], wantsTown = false): [place: Token[], region: Token[]] | undefined {
  if (tokens.length > 8 || isRegion(tokens)) return undefined;
  for (let cut = 1; cut < tokens.length; cut++) {
    const [place, rest] = [tokens.slice(0, cut), tokens.slice(cut)];
    const region = isRegion(rest) ? rest : placeInRegion(rest)?.find(isRegion);
    const begins = region?.[0] === rest[0];
    const linked =
      rest[0]?.link === 'list' || rest[0]?.link === 'in' || (!rest[0]?.link && (wantsTown || isKnownPlace(place)));
    if (region && begins && linked && !place.some(({ link }) => link === 'list') && liesIn(place, region))
      return [place, region];
  }
  return undefined;
}
