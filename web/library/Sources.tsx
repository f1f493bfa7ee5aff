import type { JSX } from 'preact';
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
        <p>Drop a file anywhere, or</p>
        <label class="button primary">
          Choose a file
          <input
            type="file"
            class="visually-hidden"
            onChange={({ currentTarget }) => {
              const file = currentTarget.files?.[0];
              if (file) take(file);
            }}
          />
        </label>
        <p class="hint">Excel, CSV, Kahoot, Quizizz, Blooket, Quizlet, Anki, Moodle or JSON</p>
      </div>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          take(new File([String(new FormData(event.currentTarget).get('cells'))], ''));
        }}
      >
        <label>
          Or paste cells from a spreadsheet
          <textarea
            name="cells"
            dir="auto"
            required
            placeholder={'Capital of Peru?, Lima\n7 times 8?, 56'}
            // Pasting into what has been typed is only editing.
            onPaste={(event) => event.currentTarget.value === '' && takePasted(event)}
          />
        </label>
        <button type="submit" class="button">
          Read these
        </button>
      </form>
    </div>
  );
}
