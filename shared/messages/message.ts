import type { GetICUArgs } from '@schummar/icu-type-parser';
import compile from 'icu-minify/compile';
import format, { type CompiledMessage, type FormatOptions, type FormatValues } from 'icu-minify/format';

// The catalogue is the files under `en/`. Each is one section: keys, and their text in ICU MessageFormat.
// A key becomes a function, and its text gives the types of that function's parameters.

const LANGUAGE = 'en';

/** Something to tell a person, before it is put into words. It is plain data, so it can be stored and compared. */
export interface Message {
  id: string;
  values?: Record<string, string | number | boolean>;
}

type Texts = Record<string, string>;
type Arguments<Text extends string> = GetICUArgs<Text, { ICUArgument: string | number; ICUNumberArgument: number }>;
type Tags<Text> = Text extends `${string}</${infer Tag}>${infer Rest}` ? Tag | Tags<Rest> : never;

type Maker<Text extends string, Made> = Text extends `${string}{${string}`
  ? (values: Arguments<Text>) => Made
  : () => Made;

/** Text with `<tags>` takes a function for each of them, which wraps what is inside. */
type Phrase<Text extends string> = [Tags<Text>] extends [never]
  ? Maker<Text, string>
  : <Node>(values: Arguments<Text> & Record<Tags<Text>, (inside: string[]) => Node>) => (string | Node)[];

const OPTIONS: FormatOptions = {
  formatters: {
    getNumberFormat: (...settings) => new Intl.NumberFormat(...settings),
    getPluralRules: (...settings) => new Intl.PluralRules(...settings),
    getDateTimeFormat: (...settings) => new Intl.DateTimeFormat(...settings),
  },
};

/** Compiles the text on its first use, so that a cold start pays only for what it says. */
function phrase(text: string): (values?: FormatValues) => unknown {
  let compiled: CompiledMessage | undefined;
  return (values) => {
    compiled ??= compile(text);
    return format(compiled, LANGUAGE, values, OPTIONS);
  };
}

/** A section for the site or the terminal. Those have one reader, so each key gives its words at once. */
export function phrases<const Section extends Texts>(texts: Section): { [Key in keyof Section]: Phrase<Section[Key]> } {
  return Object.fromEntries(Object.entries(texts).map(([key, text]) => [key, phrase(text)])) as never;
}

const byId = new Map<string, ReturnType<typeof phrase>>();

/**
 * A section for the engine and the functions. Each key gives a `Message`, which the edge hands to `say`.
 * The id is the section's name and the key. Rooms store ids, so a key that may be stored is never renamed.
 */
export function messages<const Section extends Texts>(
  name: string,
  texts: Section,
): { [Key in keyof Section]: Maker<Section[Key], Message> } {
  const makers = Object.entries(texts).map(([key, text]) => {
    const id = `${name}.${key}`;
    byId.set(id, phrase(text));
    return [key, (values?: Message['values']): Message => (values ? { id, values } : { id })];
  });
  return Object.fromEntries(makers);
}

/** Whether this process has loaded the message's section. */
export function isKnown({ id }: Message): boolean {
  return byId.has(id);
}

export function say({ id, values }: Message): string {
  const words = byId.get(id);
  if (!words) throw new Error(`The catalogue has no message "${id}".`);
  return words(values) as string;
}
