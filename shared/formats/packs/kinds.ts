// Gives a draft the shape that its kind needs, whichever format it came from.
import { isAmount } from '../../judge/quantities/amount.ts';
import words from '../../messages/en/server/formats/kinds.ts';
import type { Message } from '../../messages/message.ts';
import { isForTieBreak } from '../../questions/kinds/guesses.ts';
import type { KindName } from '../../questions/kinds/list.ts';
import { itemsIn, kindNamed, mayBeTopic, namesTieBreak } from '../common/kinds.ts';
import type { Draft } from '../common/reading.ts';
import { excerpt } from '../common/rows.ts';

type Warn = (message: Message) => void;

/** The Quiz keeps a question back for a tie by its category, in any language. */
const TIE_BREAK = 'Tie-break';

function asNearest(draft: Draft, _warn: Warn, name: string): Draft {
  const { category = '', answer = '' } = draft;
  if (!namesTieBreak(name) || !isAmount(answer) || isForTieBreak(draft)) return draft;
  return { ...draft, category: category ? `${TIE_BREAK}: ${category}` : TIE_BREAK };
}

/** The items of an answer, with a warning if an "and" that may be part of a name was taken to part two of them. */
function listIn(answer: string, warn: Warn): string[] {
  const items = itemsIn(answer);
  const isSure = itemsIn(answer, () => true).length === items.length;
  if (!isSure) warn(words.partedAtAnd({ items: excerpt(items.join(' | ')) }));
  return items;
}

/** With no choices of its own, it has them as a list in its answer. */
function asOrder(draft: Draft, warn: Warn): Draft {
  if (draft.choices || !draft.answer) return draft;
  const choices = draft.decoys ? [] : listIn(draft.answer, warn);
  if (choices.length > 1) return { ...draft, answer: undefined, choices };
  warn(words.nothingToOrder());
  return { ...draft, kind: undefined };
}

/** With no right choices of its own, it has them as a list in its answer, and the rest may be its wrong answers. */
function asSeveral(draft: Draft, warn: Warn): Draft {
  const { answer = '', accept = [], decoys = [], choices } = draft;
  const listed = (): string[] => {
    if (!choices) return decoys.length > 0 ? listIn(answer, warn) : itemsIn(answer);
    return choices.includes(answer) ? [answer] : itemsIn(answer, (item) => choices.includes(item));
  };
  const answers = draft.answers ?? [...listed(), ...accept];
  if (answers.length === 1) {
    warn(words.oneRightChoice());
    return { ...draft, kind: undefined, answer: answers[0], answers: undefined };
  }
  if (draft.answers || answers.length === 0) return draft;
  const listing = { ...draft, answer: undefined, accept: undefined, answers };
  if (choices) return listing;
  if (decoys.length > 0) return { ...listing, choices: [...answers, ...decoys], decoys: undefined };
  warn(words.nothingToPick());
  return { ...draft, kind: undefined };
}

const SHAPES: Record<KindName, (draft: Draft, warn: Warn, name: string) => Draft> = {
  nearest: asNearest,
  order: asOrder,
  several: asSeveral,
};

/** A name that is no kind's stays, for the schema to report. */
export function withKind(draft: Draft, warn: Warn): Draft {
  const name = String(draft.kind ?? '');
  const kind = kindNamed(name);
  if (!kind) return draft;
  if (!mayBeTopic(name, draft) || (draft.choices && !draft.answer)) return SHAPES[kind]({ ...draft, kind }, warn, name);
  warn(words.kindAsTopic({ name: excerpt(name), kind }));
  return { ...draft, kind: undefined };
}
