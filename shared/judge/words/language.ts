import { onDemand } from '../../core/on-demand.ts';
import { remembered } from '../../core/remembered.ts';

export interface Language {
  /** Its code alone, such as "pt". */
  code: string;
  /** A tag that `Intl` accepts, with the region if the author gave one, such as "pt-BR". */
  locale: string;
}

const ENGLISH: Language = { code: 'en', locale: 'en' };
const LETTERS = [...'abcdefghijklmnopqrstuvwxyz'];

function plain(name: string): string {
  return name
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase();
}

function namesIn(locale: string): Intl.DisplayNames {
  return new Intl.DisplayNames(locale, { type: 'language', fallback: 'none' });
}

/** Each language that has a two-letter code, under its English name and its own. */
const codesByName = onDemand((): Map<string, string> => {
  const english = namesIn('en');
  const codes = LETTERS.flatMap((first) => LETTERS.map((second) => first + second)).filter((code) => english.of(code));
  return new Map(
    codes.flatMap((code) =>
      [english, namesIn(code)].map((names) => [plain(names.of(code) ?? code), new Intl.Locale(code).language] as const),
    ),
  );
});

function fromTag(text: string): Language | undefined {
  const [, code, region] = /^([a-z]{2,3})(?:[-_][a-z]{4})?(?:[-_]([a-z]{2}|\d{3}))?(?:$|[-_.@])/i.exec(text) ?? [];
  if (!code || !namesIn('en').of(code)) return undefined;
  const { language, baseName } = new Intl.Locale(code, { region });
  return { code: language, locale: baseName };
}

/** "Spanish", "Español" or "Brazilian Portuguese". Of several languages, the first counts. */
function fromName(text: string): Language | undefined {
  const name = plain(text);
  const code = [name, ...name.split(/[\s,;/()_-]+/)].map((word) => codesByName().get(word)).find(Boolean);
  return code ? { code, locale: code } : undefined;
}

const fromTagOrName = remembered((text): Language => fromTag(text) ?? fromName(text) ?? ENGLISH);

/** The language that a pack's author meant. Text that names none means English. */
export function readLanguage(written = ''): Language {
  const text = written.trim();
  // Most packs are English, and they are spared the time that `Intl` takes to load its data.
  if (/^(en|english)?$/i.test(text)) return ENGLISH;
  const [, region] = /^en[-_]([a-z]{2})$/i.exec(text) ?? [];
  return region ? { code: 'en', locale: `en-${region.toUpperCase()}` } : fromTagOrName(text);
}
