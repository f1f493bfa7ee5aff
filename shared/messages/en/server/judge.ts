import { messages } from '../../message.ts';

/** Why a typed answer was or was not accepted. Rooms store these ids, so they are short and are never renamed. */
export default messages('judge', {
  same: 'accepted',
  form: 'accepted: another way to write it',
  slip: 'accepted: a slip of spelling',
  byEar: 'accepted: spelt as it sounds',
  alias: 'accepted: another name for it',
  shorter: 'accepted: enough of the answer',
  fuller: 'accepted: a fuller answer',
  wrong: 'not the answer',
  empty: 'not accepted: no answer',
  inexact: 'not accepted: it has to be exact',
  echo: 'not accepted: it repeats the question',
  decoy: 'not accepted: as near to a wrong answer',
  figure: 'not accepted: another number or symbol',
  negation: 'not accepted: a negation',
  // A word such as "maybe", which avoids committing to the answer.
  hedge: 'not accepted: a hedge',
  part: 'not accepted: only part of the answer',
  more: 'not accepted: more than the answer, or a list of guesses',
  mixed: 'not accepted: partly another answer',
  article: 'not accepted: the wrong article',
  accent: 'not accepted: an accent makes it another word',
  close: 'not accepted: close, but another word',
});
