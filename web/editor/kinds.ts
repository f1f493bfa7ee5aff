import { isAmount } from '../../shared/judge/quantities/amount.ts';
import type editorWords from '../../shared/messages/en/site/editor.ts';
import words from '../../shared/messages/en/site/kind-forms.ts';
import { USUAL_TOLERANCE, YEAR } from '../../shared/questions/kinds/guesses.ts';
import type { KindName } from '../../shared/questions/kinds/list.ts';
import type { Question } from '../../shared/questions/schema.ts';

// Set-up loads this file to leave out unfinished questions, so it describes each kind's form and draws nothing.

/** What keeps the server from taking a question, as a key of the editor's words. */
export type Need = Extract<keyof typeof editorWords, `needs${string}` | `tooMany${string}` | 'lineTooLong'>;

/** The fields that only some kinds have. `wording` is the author's own words for an answer that is made from choices. */
export const KIND_FIELDS = [
  'answer',
  'wording',
  'choices',
  'answers',
  'accept',
  'decoys',
  'exact',
  'tolerance',
] as const;
export type KindField = (typeof KIND_FIELDS)[number];

/** How one kind of question is written. */
export interface KindForm {
  name(): string;
  hint(): string;
  /** The form has a control for each of these, and the question is saved without the others. */
  fields: KindField[];
  /** For a kind whose answer is made from its choices: those that it is made of. */
  rightChoices?(question: Question): string[];
  /** The tolerance of a question that gives none. */
  usualTolerance?: string;
  need(question: Question): Need | undefined;
  /** What its author should know of a question that can be played. */
  advice?(question: Question): Extract<keyof typeof editorWords, `advises${string}`> | undefined;
}

/** A reply of several letters tells its choices apart by their texts. */
function needOfChoices({ choices = [] }: Question): Need | undefined {
  if (choices.length < 2) return choices.length === 0 ? 'needsChoices' : 'needsChoice';
  return new Set(choices).size < choices.length ? 'needsDistinctChoices' : undefined;
}

const single: KindForm = {
  name: words.single,
  hint: words.singleHint,
  fields: ['answer', 'choices', 'accept', 'decoys', 'exact', 'tolerance'],
  need({ answer, choices }) {
    if (!choices) return answer ? undefined : 'needsAnswer';
    if (choices.length < 2) return 'needsChoice';
    return choices.includes(answer) ? undefined : 'needsAnswerAsChoice';
  },
};

export const KIND_FORMS: Record<KindName, KindForm> = {
  nearest: {
    name: words.nearest,
    hint: words.nearestHint,
    fields: ['answer', 'tolerance'],
    usualTolerance: USUAL_TOLERANCE,
    need: ({ answer }) => (isAmount(answer) ? undefined : 'needsNumber'),
    advice: ({ answer, tolerance }) => (YEAR.test(answer) && tolerance === undefined ? 'advisesYears' : undefined),
  },
  order: {
    name: words.order,
    hint: words.orderHint,
    fields: ['choices', 'wording'],
    rightChoices: ({ choices = [] }) => choices,
    need: needOfChoices,
    advice: ({ choices }) => (choices?.length === 2 ? 'advisesThirdChoice' : undefined),
  },
  several: {
    name: words.several,
    hint: words.severalHint,
    fields: ['choices', 'answers', 'wording'],
    rightChoices: ({ choices = [], answers = [] }) => choices.filter((choice) => answers.includes(choice)),
    need: (question) => needOfChoices(question) ?? ((question.answers?.length ?? 0) < 2 ? 'needsTicks' : undefined),
  },
};

export function formOf({ kind }: Pick<Question, 'kind'>): KindForm {
  return kind ? KIND_FORMS[kind] : single;
}

/** What sets a question apart from an ordinary one, in a few words: its kind and its tolerance. */
export function traitsOf(question: Question): string[] {
  const { kind, tolerance } = question;
  return [
    ...(kind ? [formOf(question).name()] : []),
    ...(tolerance === undefined ? [] : [words.tolerance({ tolerance })]),
  ];
}
