import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import words from '../../shared/messages/en/site/import.ts';
import { Button } from '../parts/controls/Button.tsx';
import { DropAnywhere } from './DropAnywhere.tsx';
import { createDraft, type LocalPack } from './drafts.ts';
import * as css from './Library.module.css';
import { Preview } from './Preview.tsx';
import { Sources } from './Sources.tsx';
import type { Source } from './source.ts';

/** An import that does not leave the game that is being set up. */
export default function AddPack({ game, added }: { game: string; added(draft: LocalPack): void }): JSX.Element {
  const [source, setSource] = useState<Source>();
  return (
    <div class={`${css.library} ${css.addPack}`}>
      <DropAnywhere take={setSource} />
      {source ? (
        <>
          <Preview
            key={source}
            source={source}
            take={setSource}
            actions={(_, use) => (
              <Button primary onClick={() => use((pack) => createDraft(pack).then(added))}>
                {words.useQuestions()}
              </Button>
            )}
          />
          <Button onClick={() => setSource(undefined)}>{words.tryAnother()}</Button>
        </>
      ) : (
        <Sources game={game} take={setSource} />
      )}
    </div>
  );
}
