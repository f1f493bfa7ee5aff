import type { JSX } from 'preact';
import { LIMITS } from '../../shared/core/limits.ts';
import type { Question } from '../../shared/questions/schema.ts';
import { RichText } from '../parts/text/RichText.tsx';
import { ROUNDS } from './Board.tsx';
import type { Desk } from './desk.ts';
import { LinesField, NumberField, PickField, TextField } from './fields.tsx';
import { type Item, questionOf } from './items.ts';
import { TEXT_ID, write } from './keys.ts';
import { MediaFields } from './MediaFields.tsx';
import * as css from './QuestionForm.module.css';
import { TryAnswer } from './TryAnswer.tsx';
import { needOf } from './unfinished.ts';
import * as workspaceCss from './Workspace.module.css';

const SUGGESTED_CATEGORIES = 50;
const MAY_BE_TEX = /\$.+\$|\\[([]/s;
const DIFFICULTIES: [number | undefined, string][] = [
  [undefined, 'Not set'],
  [1, '1 (easy)'],
  [2, '2'],
  [3, '3'],
  [4, '4'],
  [5, '5 (hard)'],
];

/** Rewording the right choice rewords the answer too. */
function answerAmong(choices: string[], item: Item): string {
  const answer = item.answer.trim();
  const line = item.choices?.findIndex((choice) => choice.trim() === answer) ?? -1;
  const reworded = choices.length === item.choices?.length && !choices.some((choice) => choice.trim() === answer);
  return (answer && reworded && choices[line]?.trim()) || item.answer;
}

export function QuestionForm({ desk, item }: { desk: Desk; item: Item }): JSX.Element {
  const { items } = desk.sheet.value;
  const question = questionOf(item);
  const need = needOf(question);
  const categories = [...new Set(items.map((other) => other !== item && other.category))].filter(Boolean) as string[];
  const maths = [
    question.text,
    ...(question.choices ?? [question.answer, ...(question.decoys ?? [])]),
    question.note ?? '',
  ].filter((text) => MAY_BE_TEX.test(text));

  function bind<Name extends keyof Question>(name: Name): { value: Question[Name]; set(value: Question[Name]): void } {
    return { value: item[name], set: (value) => desk.edit(item.key, { [name]: value }, name) };
  }

  return (
    <section class={`panel ${css.form}`} data-part="question-form" aria-labelledby="question-heading">
      <div class={workspaceCss.tools}>
        <h2 id="question-heading">Question {items.indexOf(item) + 1}</h2>
        <button
          type="button"
          class="button"
          onClick={() => {
            desk.add(question);
            write();
          }}
        >
          Duplicate
        </button>
        <button type="button" class="button" onClick={() => desk.remove()}>
          Delete
        </button>
      </div>
      <div class={css.field}>
        <label for={TEXT_ID}>Question</label>
        <textarea
          id={TEXT_ID}
          dir="auto"
          rows={3}
          maxLength={LIMITS.questionLength}
          value={item.text}
          onInput={(event) => bind('text').set(event.currentTarget.value)}
        />
      </div>
      {question.choices ? (
        <PickField
          label="Answer"
          {...bind('answer')}
          value={question.answer}
          choices={question.choices.map((choice) => [choice, choice])}
        />
      ) : (
        <TextField label="Answer" {...bind('answer')} />
      )}
      {need && <p class={workspaceCss.need}>⚠ {need}. Until then it is left out of play.</p>}
      {maths.length > 0 && (
        <figure class={css.mathsPreview} aria-label="Preview">
          {maths.map((text, line) => (
            <p key={line} dir="auto">
              <RichText text={text} />
            </p>
          ))}
        </figure>
      )}
      <TextField label="Category" maxLength={200} list="categories" {...bind('category')} />
      <datalist id="categories">
        {categories.slice(0, SUGGESTED_CATEGORIES).map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      <div class={css.fields}>
        <LinesField label="Also accept" {...bind('accept')} />
        <LinesField label="Decoys (wrong)" {...bind('decoys')} />
      </div>
      <label class={workspaceCss.tick}>
        <input
          type="checkbox"
          checked={item.exact ?? false}
          onChange={(event) => desk.edit(item.key, { exact: event.currentTarget.checked || undefined })}
        />
        Exact: forgive only case and spaces
      </label>
      <TryAnswer key={item.key} question={question} />
      <LinesField
        label="Choices, for multiple choice (include the answer)"
        value={item.choices}
        set={(choices) => desk.edit(item.key, { choices, answer: answerAmong(choices, item) }, 'choices')}
      />
      <div class={css.fields}>
        <PickField label="Difficulty" choices={DIFFICULTIES} {...bind('difficulty')} />
        <PickField label="Round" choices={ROUNDS} {...bind('round')} />
        <NumberField label="Value" max={1_000_000} {...bind('value')} />
      </div>
      <TextField label="Note, shown with the answer" {...bind('note')} />
      <MediaFields key={`media ${item.key}`} desk={desk} item={item} />
    </section>
  );
}
