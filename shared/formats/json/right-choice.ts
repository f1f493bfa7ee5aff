import { groupBy } from '../../core/lists.ts';
import words from '../../messages/en/server/formats/json.ts';
import { itemsIn } from '../common/kinds.ts';
import type { Warning } from '../common/reading.ts';
import { type Choice, idOf } from './choices.ts';

/** How a question says which choice is right: by its text, its letter, its name or its number. */
export interface Pointer {
  /** The field and its type. Pointers of one kind are all read the same way. */
  kind: string;
  to: string;
  choices: Choice[];
}

function byText({ to, choices }: Pointer): Choice | undefined {
  const loose = (text: string): string => text.trim().toLowerCase().replaceAll(' & ', ' and ');
  const wanted = loose(to);
  return (
    choices.find(({ text, written }) => text === to || written === to) ??
    choices.find(({ text }) => loose(text) === wanted)
  );
}

function byName({ to, choices }: Pointer): Choice | undefined {
  const name = idOf(to);
  const named = choices.find(({ id }) => id === name);
  if (named || /^[a-z]$/.test(name)) return named ?? choices[name.charCodeAt(0) - 97];
  const [, letter = '', text] = /^\(?([a-z])[.):]\s+(.+)/i.exec(to) ?? [];
  const labelled = choices[letter.toLowerCase().charCodeAt(0) - 97];
  return labelled?.text === text ? labelled : undefined;
}

/** One pointer, or one for each item of "A;C" or "1,3". */
export function pointersIn(pointer: Pointer): Pointer[] {
  if (byText(pointer) ?? byName(pointer)) return [pointer];
  const items = itemsIn(pointer.to, (to) => byText({ ...pointer, to }) !== undefined).slice(
    0,
    pointer.choices.length + 1,
  );
  return items.length > 1 ? items.map((to) => ({ ...pointer, to })) : [pointer];
}

function numberOf({ to, choices }: Pointer): number | undefined {
  const number = /^\d+$/.test(to.trim()) ? Number(to) : Infinity;
  return number <= choices.length ? number : undefined;
}

/** The choice that has the number as its amount, as "4%" has 4. */
function byAmount({ to, choices }: Pointer): Choice | undefined {
  return choices.find(({ text }) => /^\D?(\d+)\D*$/.exec(text)?.[1] === to);
}

/** Whether the file numbers its choices from 0 or 1. An answer of 0 shows the first, and 4 of four the second. */
function firstNumber(numbered: Pointer[], warnings: Warning[]): number {
  // A number that may be meant as the choice itself shows neither.
  const telling = numbered.filter((pointer) => !byAmount(pointer));
  const zeros = telling.filter((pointer) => numberOf(pointer) === 0).length;
  const lasts = telling.filter((pointer) => numberOf(pointer) === pointer.choices.length).length;
  const base = lasts > zeros ? 1 : 0;
  const more = zeros > 0 === lasts > 0 ? words.unsettled() : undefined;
  if (numbered.length > 0) warnings.push({ message: words.countedFrom({ first: base }), more });
  return base;
}

function resolveKind(pointers: Pointer[], warnings: Warning[]): [Pointer, Choice | undefined][] {
  const isPlace = (pointer: Pointer): boolean => byName(pointer) !== undefined || numberOf(pointer) !== undefined;
  const onlyPlaces = pointers.filter((pointer) => isPlace(pointer) && !byText(pointer)).length;
  const onlyTexts = pointers.filter((pointer) => !isPlace(pointer) && byText(pointer)).length;
  const placesFirst = onlyPlaces > onlyTexts || /index|idx/.test(pointers[0]?.kind ?? '');
  const numbered = pointers.filter(
    (pointer) => numberOf(pointer) !== undefined && !byName(pointer) && (placesFirst || !byText(pointer)),
  );
  const base = firstNumber(numbered, warnings);
  if (!placesFirst && onlyPlaces === onlyTexts && pointers.some((pointer) => isPlace(pointer) && byText(pointer)))
    warnings.push({ message: words.textOrPlace() });
  return pointers.map((pointer) => {
    const place = byName(pointer) ?? pointer.choices[(numberOf(pointer) ?? -1) - base] ?? byAmount(pointer);
    return [pointer, placesFirst && isPlace(pointer) ? place : (byText(pointer) ?? place)];
  });
}

/** The choice that each pointer means. A "2" may be a text or a place, so the whole file decides. */
export function resolvePointers(pointers: Pointer[], warnings: Warning[]): Map<Pointer, Choice | undefined> {
  return new Map([...groupBy(pointers, ({ kind }) => kind).values()].flatMap((kind) => resolveKind(kind, warnings)));
}
