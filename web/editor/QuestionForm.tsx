import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '../../shared/core/limits.ts';
import words from '../../shared/messages/en/site/editor.ts';
import type { KindName } from '../../shared/questions/kinds/list.ts';
import type { Question } from '../../shared/questions/schema.ts';
import { Button } from '../parts/controls/Button.tsx';
import { useReply } from '../parts/requests/use-reply.ts';
import { RichText } from '../parts/text/RichText.tsx';
import { AnswerFields } from './AnswerFields.tsx';
import { roundChoices } from './Board.tsx';
import type { Desk } from './desk.ts';
import { Field, LinesField, NumberField, PickField, TextField } from './fields.tsx';
import { type Item, questionOf, withKind, withLines } from './items.ts';
import { TEXT_ID, write } from './keys.ts';
import { formOf, KIND_FORMS, type KindField } from './kinds.ts';
import { MediaFields } from './MediaFields.tsx';
import * as css from './QuestionForm.module.css';
import { tryAnswer } from './requests.ts';
import { isReadable, needOf } from './unfinished.ts';
import * as workspaceCss from './Workspace.module.css';

const SUGGESTED_CATEGORIES = 50;
const MAY_BE_TEX = /\$.+\$|\\[([]/s;

function TryAnswer({ question, language }: { question: Question; language: string | undefined }): JSX.Element {
  const [response, setResponse] = useState('');
  const ask = async (): Promise<{ right: boolean; reason: string } | undefined> =>
    response.trim() && question.answer && isReadable(question.tolerance)
      ? tryAnswer(question, language, response)
      : undefined;
  const { reply, error } = useReply(ask, [question, language, response], 200);
  return (
    <Field label={words.tryAnswer()}>
      {(id) => (
        <>
          <input
            id={id}
            dir="auto"
            autocomplete="off"
            placeholder={words.tryAnswerHint()}
            maxLength={LIMITS.answerLength}
            value={response}
            data-scratch
            onInput={(event) => setResponse(event.currentTarget.value)}
          />
          <p role="status" class={reply?.right ? workspaceCss.answered : workspaceCss.need}>
            {reply ? words[reply.right ? 'right' : 'wrong']({ reason: reply.reason }) : error}
          </p>
        </>
      )}
    </Field>
  );
}

function difficultyChoices(): [Question['difficulty'], string][] {
  return [
    [undefined, words.notSet()],
    [1, words.easy()],
    [2, '2'],
    [3, '3'],
    [4, '4'],
    [5, words.hard()],
  ];
}

function kindChoices(): [Question['kind'], string][] {
  const kinds = [undefined, ...(Object.keys(KIND_FORMS) as KindName[])];
  return kinds.map((kind) => [kind, formOf({ kind }).name()]);
}

export function QuestionForm({ desk, item }: { desk: Desk; item: Item }): JSX.Element {
  const { items, language } = desk.sheet.value;
  const question = questionOf(item);
  const need = needOf(question);
  const form = formOf(item);
  const has = (field: KindField): boolean => form.fields.includes(field);
  const advice = !need && form.advice?.(question);
  const categories = [...new Set(items.map((other) => other !== item && other.category))].filter(Boolean) as string[];
  const maths = [
    question.text,
    ...(question.choices ?? [question.answer, ...(question.decoys ?? [])]),
    (has('wording') && item.wording) || '',
    question.note ?? '',
  ].filter((text) => MAY_BE_TEX.test(text));

  function bind<Name extends keyof Item>(name: Name): { value: Item[Name]; set(value: Item[Name]): void } {
    return { value: item[name], set: (value) => desk.edit(item.key, { [name]: value }, name) };
  }

  return (
    <section class={`panel ${css.form}`} data-part="question-form" aria-labelledby="question-heading">
      <div class={workspaceCss.tools}>
        <h2 id="question-heading">{words.questionNumber({ number: items.indexOf(item) + 1 })}</h2>
        <Button
          onClick={() => {
            desk.add(question);
            write();
          }}
        >
          {words.duplicate()}
        </Button>
        <Button onClick={() => desk.remove()}>{words.delete()}</Button>
      </div>
      <PickField
        label={words.questionKind()}
        hint={form.hint()}
        choices={kindChoices()}
        value={item.kind}
        set={(kind) => desk.edit(item.key, withKind(item, kind), 'kind')}
      />
      <div class={css.field}>
        <label for={TEXT_ID}>{words.question()}</label>
        <textarea
          id={TEXT_ID}
          dir="auto"
          rows={3}
          maxLength={LIMITS.questionLength}
          value={item.text}
          onInput={(event) => bind('text').set(event.currentTarget.value)}
        />
      </div>
      <AnswerFields desk={desk} item={item} />
      {need && <p class={workspaceCss.need}>⚠ {words.unfinished({ need: words[need]() })}</p>}
      {advice && <p class={workspaceCss.need}>{words[advice]()}</p>}
      {maths.length > 0 && (
        <figure class={css.mathsPreview} aria-label={words.preview()}>
          {maths.map((text, line) => (
            <p key={line} dir="auto">
              <RichText text={text} />
            </p>
          ))}
        </figure>
      )}
      <TextField label={words.category()} maxLength={200} list="categories" {...bind('category')} />
      <datalist id="categories">
        {categories.slice(0, SUGGESTED_CATEGORIES).map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      <div class={css.fields}>
        {has('accept') && <LinesField label={words.accept()} {...bind('accept')} />}
        {has('decoys') && <LinesField label={words.decoys()} {...bind('decoys')} />}
      </div>
      {has('exact') && (
        <label class={workspaceCss.tick}>
          <input
            type="checkbox"
            checked={item.exact ?? false}
            onChange={(event) => desk.edit(item.key, { exact: event.currentTarget.checked || undefined })}
          />
          {words.exact()}
        </label>
      )}
      {has('answer') && <TryAnswer key={item.key} question={question} language={language} />}
      {has('choices') && !form.rightChoices && (
        <LinesField
          label={words.choices()}
          value={item.choices}
          set={(choices) => desk.edit(item.key, withLines(item, choices), 'choices')}
        />
      )}
      <div class={css.fields}>
        <PickField label={words.difficulty()} choices={difficultyChoices()} {...bind('difficulty')} />
        <PickField label={words.round()} choices={roundChoices()} {...bind('round')} />
        <NumberField label={words.value()} max={1_000_000} {...bind('value')} />
      </div>
      <TextField label={words.note()} {...bind('note')} />
      <MediaFields key={`media ${item.key}`} desk={desk} item={item} />
    </section>
  );
}
