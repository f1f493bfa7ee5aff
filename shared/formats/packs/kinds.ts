// Gives a draft the shape that its kind needs, whichever format it came from.
import { isAmount } from '../../judge/quantities/amount.ts';
import words from '../../messages/en/server/formats/kinds.ts';
import type { Message } from '../../messages/message.ts';
import { itemsIn, kindNamed, namesTieBreak } from '../common/kinds.ts';
import type { Draft } from '../common/reading.ts';
import { excerpt } from '../common/rows.ts';

type Warn = (message: Message) => void;

/** The Quiz keeps a question back for a tie by its category, in any language. */
const TIE_BREAK = 'Tie-break';

function asNearest(draft: Draft, name: string): Draft {
  const { category = '' } = draft;
  if (!namesTieBreak(name) || /^tie\W?break/i.test(category)) return draft;
  return { ...draft, category: category ? `${TIE_BREAK}: ${category}` : TIE_BREAK };
}

/** With no choices of its own, it has them as a list in its answer. */
function asOrder(draft: Draft, warn: Warn): Draft {
  if (draft.choices || !draft.answer) return draft;
  const choices = itemsIn(draft.answer);
  if (choices.length > 1 && !draft.decoys) return { ...draft, answer: undefined, choices };
  warn(words.nothingToOrder());
  return { ...draft, kind: undefined };
}

/** With no right choices of its own, it has them as a list in its answer, and the rest may be its wrong answers. */
function asSeveral(draft: Draft, warn: Warn): Draft {
  const { answer = '', accept = [], decoys = [], choices } = draft;
  const listed = choices?.includes(answer) ? [answer] : itemsIn(answer);
  const answers = draft.answers ?? [...listed, ...accept];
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

/** A name that is no kind's stays, for the schema to report. */
export function withKind(draft: Draft, warn: Warn): Draft {
  const name = String(draft.kind ?? '');
  const kind = kindNamed(name);
  if (!kind) return draft;
  if (kind === 'nearest') return asNearest({ ...draft, kind }, name);
  return (kind === 'order' ? asOrder : asSeveral)({ ...draft, kind }, warn);
}
