import type { JSX, TargetedClipboardEvent } from 'preact';
import { useState } from 'preact/hooks';
import chatbotWords from '../../shared/messages/en/site/chatbot.ts';
import words from '../../shared/messages/en/site/import.ts';
import { Alert } from '../parts/page/Notice.tsx';
import { afterPrompt } from './chatbot-prompt.ts';
import * as css from './Library.module.css';
import { type Paste, pasteOf, type Source } from './source.ts';

interface Props {
  label: string;
  placeholder?: string;
  /** What it holds at first. */
  text?: string;
  /** For the pack that is made of it. */
  title?: string | undefined;
  take(source: Source): void;
}

export function PasteBox({ label, placeholder, text = '', title, take }: Props): JSX.Element {
  const [isPrompt, setIsPrompt] = useState(false);

  function takeText(paste: Paste): void {
    const reply = afterPrompt(paste.text);
    setIsPrompt(reply === '');
    if (reply !== '') take({ ...(reply ? { text: reply } : paste), title });
  }

  /** A paste that is all that the box will hold is read at once. Otherwise the person is still editing. */
  function onPaste(event: TargetedClipboardEvent<HTMLTextAreaElement>): void {
    const { clipboardData: clipboard, currentTarget: box } = event;
    if (!clipboard || box.selectionEnd - box.selectionStart < box.value.length) return;
    event.preventDefault();
    const pasted = clipboard.getData('text/plain');
    if (pasted.trim()) takeText(pasteOf(pasted, clipboard.getData('text/html')));
    else if (clipboard.files[0]) take(clipboard.files[0]);
  }

  return (
    <form
      class={css.textBox}
      onSubmit={(event) => {
        event.preventDefault();
        takeText({ text: String(new FormData(event.currentTarget).get('text')) });
      }}
    >
      <label>
        {label}
        <textarea name="text" dir="auto" required placeholder={placeholder} defaultValue={text} onPaste={onPaste} />
      </label>
      <Alert text={isPrompt ? chatbotWords.isPrompt() : undefined} />
      <button type="submit" class="button">
        {words.read()}
      </button>
    </form>
  );
}
