import { onDemand } from '../../shared/core/on-demand.ts';

/** What the judge takes a pack to be in when it names no language. */
export const USUAL_LANGUAGE = 'en';

const LETTERS = [...'abcdefghijklmnopqrstuvwxyz'];
/** Languages with no two-letter code, and countries whose decimal mark or voice is not their language's usual one. */
const MORE_TAGS = [
  'en-GB',
  'en-US',
  'en-ZA',
  'es-MX',
  'pt-BR',
  'pt-PT',
  'fr-CA',
  'de-CH',
  'zh-TW',
  'fil',
  'haw',
  'yue',
];

/** "Portuguese (Brazil)", which sorts beside its language. Undefined for text that is no known tag. */
function nameOf(tag: string): string | undefined {
  try {
    const { language, region, script } = new Intl.Locale(tag);
    const name = new Intl.DisplayNames('en', { type: 'language' }).of(language);
    if (!name || name === language || script) return undefined;
    return region ? `${name} (${new Intl.DisplayNames('en', { type: 'region' }).of(region)})` : name;
  } catch {
    return undefined;
  }
}

/** Each name with its tag. An old code, such as "iw" for Hebrew, gives way to today's. */
const listed = onDemand((): Map<string, string> => {
  const names = new Intl.DisplayNames('en', { type: 'language' });
  const codes = LETTERS.flatMap((first) => LETTERS.map((second) => first + second));
  const known = codes.filter((code) => names.of(code) !== code).map((code) => new Intl.Locale(code).language);
  return new Map([...known, ...MORE_TAGS].map((tag) => [nameOf(tag) ?? tag, tag]));
});

/** Tags with their names, in order of name. A pack's `own` language may be any text, and is offered as it is written. */
export function languageChoices(own: string[]): [tag: string, name: string][] {
  const tags = new Map(listed());
  for (const text of own) tags.set(nameOf(text) ?? text, text);
  return [...tags].sort(([one], [other]) => one.localeCompare(other, 'en')).map(([name, tag]) => [tag, name]);
}
