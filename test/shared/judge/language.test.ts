import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readLanguage } from '../../../shared/judge/words/language.ts';

it.each([
  [undefined, 'en', 'en'],
  ['en_GB', 'en', 'en-GB'],
  [' DE ', 'de', 'de'],
  ['pt-br', 'pt', 'pt-BR'],
  ['fra', 'fr', 'fr'],
  ['zh-Hant-TW', 'zh', 'zh-TW'],
  ['es_MX.UTF-8', 'es', 'es-MX'],
  ['Spanish', 'es', 'es'],
  ['Francais', 'fr', 'fr'],
  ['Brazilian Portuguese', 'pt', 'pt'],
  ['Русский', 'ru', 'ru'],
  ['qq', 'en', 'en'],
  ['not a language!', 'en', 'en'],
])('reads %s as %s', (text, code, locale) => {
  expect(readLanguage(text)).toEqual({ code, locale });
});

it('gives a locale that Intl accepts for any text', () => {
  const text = fc.oneof(fc.string({ unit: 'binary' }), fc.stringMatching(/^[a-z]{2,3}([-_][a-z0-9]{1,4}){0,2}$/));
  fc.assert(
    fc.property(text, (written) => Intl.getCanonicalLocales(readLanguage(written).locale).length === 1),
    { seed: 5, numRuns: 1000 },
  );
});
