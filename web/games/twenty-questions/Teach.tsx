import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '../../../shared/core/limits.ts';
import type { Lesson } from '../../../shared/games/twenty-questions/tree.ts';
import words from '../../../shared/messages/en/site/games/twenty-questions/screens.ts';
import { Segments } from '../../parts/controls/Segments.tsx';
import { isolate } from '../common/format.ts';
import { useFocus } from '../common/keyboard.ts';
import type { ScreenProps } from '../screen.ts';
import * as css from './Teach.module.css';

const STEPS = ['thingStep', 'questionStep', 'answerStep'] as const;

interface Props {
  guess: string;
  /** The thing, if the player has named it already and only a new question is needed. */
  known: string | null;
  act: ScreenProps['act'];
}

export function Teach({ guess, known, act }: Props): JSX.Element {
  const [step, setStep] = useState(known ? 1 : 0);
  const [thing, setThing] = useState(known ?? '');
  const [question, setQuestion] = useState('');
  const [reply, setReply] = useState<Lesson['reply']>();
  const lesson = { thing: thing.trim(), question: question.trim() };
  const done = [lesson.thing, lesson.question, reply].map(Boolean);

  function submit(event: Event): void {
    event.preventDefault();
    if (step < 2) setStep(done[step] ? step + 1 : step);
    else if (reply) void act('teach', { ...lesson, reply });
  }

  return (
    <form class={`${css.teach} panel`} aria-label={words.teach()} onSubmit={submit}>
      <ol>
        {STEPS.map((name, index) => (
          <li key={name} aria-current={index === step ? 'step' : undefined}>
            <button type="button" disabled={done.slice(0, index).includes(false)} onClick={() => setStep(index)}>
              {words[name]()}
            </button>
          </li>
        ))}
      </ol>
      {step === 0 && (
        <Field
          label={words.askThing()}
          example={words.exampleThing()}
          autocapitalize="none"
          value={thing}
          change={setThing}
        />
      )}
      {step === 1 && (
        <Field
          label={words.askQuestion({ thing: isolate(lesson.thing), guess: isolate(guess) })}
          example={words.exampleQuestion()}
          autocapitalize="sentences"
          value={question}
          change={setQuestion}
        />
      )}
      {step === 2 && <Answer {...lesson} guess={guess} reply={reply} pick={setReply} />}
      <div class={css.buttons}>
        <button type="submit" class="button primary" disabled={!done[step]}>
          {step < 2 ? words.next() : words.teachIt()}
        </button>
        <button type="button" class="button" onClick={() => act('pass', {})}>
          {words.noThanks()}
        </button>
      </div>
    </form>
  );
}

interface FieldProps {
  label: string;
  example: string;
  autocapitalize: 'none' | 'sentences';
  value: string;
  change(value: string): void;
}

export function Field({ label, example, autocapitalize, value, change }: FieldProps): JSX.Element {
  return (
    <label class={css.field}>
      <span>{label}</span>
      <input
        ref={useFocus<HTMLInputElement>()}
        dir="auto"
        autocomplete="off"
        autocapitalize={autocapitalize}
        enterkeyhint="next"
        maxLength={LIMITS.treeTextLength}
        placeholder={example}
        value={value}
        onInput={(event) => change(event.currentTarget.value)}
      />
    </label>
  );
}

interface AnswerProps extends Omit<Lesson, 'reply'> {
  guess: string;
  reply: Lesson['reply'] | undefined;
  pick(reply: Lesson['reply']): void;
}

function Answer({ thing, question, guess, reply, pick }: AnswerProps): JSX.Element {
  const group = useFocus<HTMLFieldSetElement>();
  function onKeyDown({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): void {
    const index = ['y', 'n'].indexOf(key.toLowerCase());
    if (index < 0 || ctrlKey || metaKey || altKey) return;
    pick(index === 0 ? 'yes' : 'no');
    // Enter on a radio button sends the form.
    group.current?.querySelectorAll('input')[index]?.focus();
  }

  return (
    <fieldset ref={group} class={css.answer} aria-label={words.answerGroup()} tabIndex={-1} onKeyDown={onKeyDown}>
      <Segments<Lesson['reply']>
        legend={words.askAnswer({ thing: isolate(thing), question: isolate(question) })}
        choices={[
          ['yes', words.yes()],
          ['no', words.no()],
        ]}
        value={reply}
        pick={pick}
      />
      <p role="status">{reply && words.summary({ reply, thing: isolate(thing), guess: isolate(guess) })}</p>
    </fieldset>
  );
}
