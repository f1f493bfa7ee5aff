import type { JSX } from 'preact';
import words from '../../shared/messages/en/site/import.ts';
import { AskChatbot } from './AskChatbot.tsx';
import * as css from './Library.module.css';
import { PasteBox } from './PasteBox.tsx';
import type { Source } from './source.ts';

/** The ways to hand over questions, besides dropping them. `game` is the one that they are for, if that is known. */
export function Sources({ game, take }: { game?: string; take(source: Source): void }): JSX.Element {
  return (
    <>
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
        <PasteBox label={words.paste()} placeholder={words.pasteExample()} take={take} />
      </div>
      <AskChatbot game={game} take={take} />
    </>
  );
}
