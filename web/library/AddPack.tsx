import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import words from '../../shared/messages/en/site/import.ts';
import { Button } from '../parts/controls/Button.tsx';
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
              <Button primary onClick={() => run(() => createDraft(pack).then(added))}>
                {words.useQuestions()}
              </Button>
            )}
          />
          <Button onClick={() => setFile(undefined)}>{words.tryAnother()}</Button>
        </>
      ) : (
        <Sources take={setFile} />
      )}
    </div>
  );
}
