import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import words from '../../shared/messages/en/site/chatbot.ts';
import { findGame, QUIZZES } from '../games/registry.ts';
import { titleOf } from '../games/title.ts';
import { Button } from '../parts/controls/Button.tsx';
import { promptFor } from './chatbot-prompt.ts';
import * as css from './Library.module.css';
import { PasteBox } from './PasteBox.tsx';
import type { Source } from './source.ts';

/** It outlives the form, so that somebody who comes back from the preview for a better reply need not type it again. */
const wish = signal({ topic: '', age: '', game: `${QUIZZES[0]}` });

/** Gives whether the box's text was copied. If it was not, it is left selected. */
async function copyFrom(box: HTMLTextAreaElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(box.value);
    return true;
  } catch {
    // There is no clipboard on plain HTTP, which is how other devices reach a laptop.
    box.focus();
    box.setSelectionRange(0, box.value.length, 'backward');
    return document.execCommand('copy');
  }
}

interface Props {
  /** The game, if it has been chosen already. */
  game: string | undefined;
  take(source: Source): void;
}

export function AskChatbot({ game, take }: Props): JSX.Element {
  const box = useRef<HTMLTextAreaElement>(null);
  const [copy, setCopy] = useState<{ of: string; isDone: boolean }>();
  const { topic, age, game: picked } = wish.value;
  const prompt = promptFor(topic, age, findGame(game ?? picked)?.asks?.goodPack);
  const set =
    (field: keyof typeof wish.value) =>
    ({ currentTarget }: { currentTarget: { value: string } }): void => {
      wish.value = { ...wish.value, [field]: currentTarget.value };
    };

  return (
    <details class={css.fold}>
      <summary>{words.ask()}</summary>
      <div class={css.wish}>
        <label>
          {words.topic()}
          <input dir="auto" placeholder={words.topicExample()} value={topic} onInput={set('topic')} />
        </label>
        <label>
          {words.age()}
          <input dir="auto" placeholder={words.ageExample()} value={age} onInput={set('age')} />
        </label>
        {!game && (
          <label>
            {words.game()}
            <select value={picked} onChange={set('game')}>
              {QUIZZES.map((kind) => (
                <option key={kind} value={kind}>
                  {titleOf(kind)}
                </option>
              ))}
            </select>
          </label>
        )}
      </div>
      <div class={css.sources}>
        <div class={css.textBox}>
          <label>
            {words.prompt()}
            <textarea ref={box} readOnly value={prompt} />
          </label>
          <div class={css.copy}>
            <p role="status">{copy?.of === prompt && (copy.isDone ? words.copied() : words.copyByHand())}</p>
            <Button
              primary
              onClick={async () => box.current && setCopy({ of: prompt, isDone: await copyFrom(box.current) })}
            >
              {words.copy()}
            </Button>
          </div>
        </div>
        <PasteBox label={words.reply()} title={topic} take={take} />
      </div>
      <p class="hint">{words.check()}</p>
    </details>
  );
}
