import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isAmount } from '../../shared/judge/quantities/amount.ts';
import words from '../../shared/messages/en/site/editor.ts';
import { ChoiceRows } from './ChoiceRows.tsx';
import type { Desk } from './desk.ts';
import { PickField, TextField } from './fields.tsx';
import { type Item, madeAnswer, questionOf, rowsOf, withRows } from './items.ts';
import { formOf } from './kinds.ts';
import { decimalMarkOf, readTolerance, writeTolerance } from './tolerance.ts';
import { isReadable } from './unfinished.ts';

interface Props {
  desk: Desk;
  item: Item;
}

/** Says how the tolerance was understood, since "1,000" and "2%" can each be meant in two ways. */
function toleranceHint(item: Item): string {
  const { usualTolerance } = formOf(item);
  const tolerance = item.tolerance ?? usualTolerance;
  if (tolerance === undefined || !isReadable(tolerance)) return words.toleranceExamples();
  return usualTolerance ? words.loneGuessWithin({ tolerance }) : words.rightWithin({ tolerance });
}

function ToleranceField({ desk, item }: Props): JSX.Element {
  const mark = decimalMarkOf(desk.sheet.value.language);
  const [typed, setTyped] = useState('');
  const read = (text: string): Item['tolerance'] => readTolerance(text, item.answer, mark);
  return (
    <TextField
      label={words.tolerance()}
      hint={toleranceHint(item)}
      placeholder={formOf(item).usualTolerance}
      maxLength={40}
      // What was typed stays as it is, until something else changes the tolerance, such as Undo.
      value={read(typed) === item.tolerance ? typed : writeTolerance(item.tolerance, mark)}
      set={(text) => {
        setTyped(text);
        desk.edit(item.key, { tolerance: read(text) }, 'tolerance');
      }}
    />
  );
}

function FromChoices({ desk, item }: Props): JSX.Element {
  return (
    <>
      <ChoiceRows
        rows={rowsOf(item)}
        hasTicks={formOf(item).fields.includes('answers')}
        set={(rows, typingIn) => desk.edit(item.key, withRows(rows), typingIn)}
      />
      <TextField
        label={words.wording()}
        placeholder={madeAnswer(questionOf(item))}
        value={item.wording}
        set={(wording) => desk.edit(item.key, { wording }, 'wording')}
      />
    </>
  );
}

function Written({ desk, item }: Props): JSX.Element {
  const { answer, choices } = questionOf(item);
  const { fields, usualTolerance } = formOf(item);
  const set = (to: string): void => desk.edit(item.key, { answer: to }, 'answer');
  // A tolerance that is set is always in sight, so that it can be taken away.
  const mayBeNear = item.tolerance !== undefined || usualTolerance || (!choices && isAmount(answer));
  return (
    <>
      {choices ? (
        <PickField label={words.answer()} value={answer} set={set} choices={choices.map((one) => [one, one])} />
      ) : (
        <TextField label={words.answer()} value={item.answer} set={set} />
      )}
      {fields.includes('tolerance') && mayBeNear && <ToleranceField key={item.key} desk={desk} item={item} />}
    </>
  );
}

/** The fields that say what is right, for the question's kind. */
export function AnswerFields(props: Props): JSX.Element {
  return formOf(props.item).rightChoices ? <FromChoices {...props} /> : <Written {...props} />;
}
