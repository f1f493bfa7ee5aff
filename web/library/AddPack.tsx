import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import words from '../../shared/messages/en/site/import.ts';
import { useErrands } from '../parts/requests/use-errands.ts';
import { DropAnywhere } from './DropAnywhere.tsx';
import { createDraft, type LocalPack } from './drafts.ts';
import * as css from './Library.module.css';
import { Preview } from './Preview.tsx';
import { Sources } from './Sources.tsx';

/** An import that does not leave the game that is being set up. */
export default function AddPack({ added }: { added(draft: LocalPack): void }): JSX.Element {
  const [file, setFile] = useState<File>();
  const run = useErrands();
  return (
    <div class={`${css.library} ${css.addPack}`}>
      <DropAnywhere take={setFile} />
      {file ? (
        <>
          <Preview
            key={file}
            file={file}
            actions={(pack) => (
              <button type="button" class="button primary" onClick={() => run(() => createDraft(pack).then(added))}>
                {words.useQuestions()}
              </button>
            )}
          />
          <button type="button" class="button" onClick={() => setFile(undefined)}>
            {words.tryAnother()}
          </button>
        </>
      ) : (
        <Sources take={setFile} />
      )}
    </div>
  );
}
