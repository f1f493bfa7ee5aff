import type * as z from 'zod';
import words from '../messages/en/server/fields.ts';
import { allOf, oneOf } from '../messages/lists.ts';
import { type Message, say } from '../messages/message.ts';

export type Issue = z.core.$ZodIssue;

/** The sender chooses the names of unknown fields, so only a few are repeated, and each is cut short. */
const NAMES_REPEATED = 5;
const NAME_LENGTH = 40;

/** Parsing with this leaves a message only on the issues whose schema has words of its own. */
export const WITHOUT_ZOD_WORDS: z.core.ParseContext<Issue> = { error: () => '', reportInput: true };

function allowed(values: readonly unknown[]): Message {
  return words.oneOf({ values: oneOf(values.map((value) => JSON.stringify(value))) });
}

function tooSmall({ origin, minimum, inclusive }: z.core.$ZodIssueTooSmall): Message {
  const least = Number(minimum);
  if (origin === 'string') return least === 1 ? words.empty() : words.tooShort({ least });
  if (origin === 'array') return words.tooFew({ least });
  return inclusive ? words.atLeast({ least }) : words.moreThan({ least });
}

function tooBig({ origin, maximum, inclusive }: z.core.$ZodIssueTooBig): Message {
  const most = Number(maximum);
  if (origin === 'string') return words.tooLong({ most });
  if (origin === 'array') return words.tooMany({ most });
  return inclusive ? words.atMost({ most }) : words.lessThan({ most });
}

function noBranch(issue: z.core.$ZodIssueInvalidUnion): Message {
  if ('options' in issue && issue.options) return allowed(issue.options);
  const firsts = issue.errors.map(([first]) => first);
  const lists = firsts.flatMap((first) => (first?.code === 'invalid_value' ? [first.values] : []));
  return lists.length > 0 && lists.length === firsts.length ? allowed(lists.flat()) : words.notAllowed();
}

function wordsFor(issue: Issue): Message {
  switch (issue.code) {
    case 'invalid_type':
      return issue.input === undefined ? words.missing() : words.wrongKind({ kind: issue.expected });
    case 'too_small':
      return tooSmall(issue);
    case 'too_big':
      return tooBig(issue);
    case 'invalid_value':
      return allowed(issue.values);
    case 'not_multiple_of':
      return words.multipleOf({ divisor: issue.divisor });
    case 'unrecognized_keys': {
      const names = issue.keys.slice(0, NAMES_REPEATED).map((name) => JSON.stringify(name.slice(0, NAME_LENGTH)));
      return words.unknown({ count: names.length, names: allOf(names) });
    }
    case 'invalid_union':
      return noBranch(issue);
    case 'invalid_key':
      return words.badName();
    case 'invalid_format':
    case 'invalid_element':
    case 'custom':
      return words.notAllowed();
  }
}

/** A whole sentence that says what is wrong, for an issue that was found `WITHOUT_ZOD_WORDS`. */
export function faultOf(issue: Issue): string {
  return issue.message || say(wordsFor(issue));
}
