import type { JSX } from 'preact';
import words from '../../shared/messages/en/site/import.ts';
import * as css from './Library.module.css';

/** The ways to hand over questions, besides dropping them. */
export function Sources({ take }: { take(file: File): void }): JSX.Element {
  function takePasted(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text/plain');
    const file = text?.trim() ? new File([text], '') : event.clipboardData?.files[0];
    event.preventDefault();
    if (file) take(file);
  }

  return (
    <div class={css.sources}>
      <div class={css.sourceFile}>
        <p>{words.dropFile()}</p>
        <label class="button primary">
          {words.chooseFile()}
          <input
            type="file"
            class="visually-hidden"
            onChange={({ currentTarget }) => {
              const file = currentTarget.files?.[0];
              if (file) take(file);
            }}
          />
        </label>
        <p class="hint">{words.formats()}</p>
      </div>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          take(new File([String(new FormData(event.currentTarget).get('cells'))], ''));
        }}
      >
        <label>
          {words.paste()}
          <textarea
            name="cells"
            dir="auto"
            required
            placeholder={words.pasteExample()}
            // A paste into the empty box is imported at once. If the box holds text, the person is still editing it.
            onPaste={(event) => event.currentTarget.value === '' && takePasted(event)}
          />
        </label>
        <button type="submit" class="button">
          {words.read()}
        </button>
      </form>
    </div>
  );
}
