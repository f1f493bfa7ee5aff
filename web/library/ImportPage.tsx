import type { JSX } from 'preact';
import words from '../../shared/messages/en/site/library.ts';
import type { Pack } from '../../shared/questions/schema.ts';
import { useErrands } from '../parts/requests/use-errands.ts';
import { navigate, redirect } from '../router.ts';
import { createDraft, type LocalPack } from './drafts.ts';
import { editorAddress } from './editing.ts';
import { incoming } from './incoming.ts';
import { PlayAs } from './PlayAs.tsx';
import { Preview } from './Preview.tsx';

export function ImportPage({ file }: { file: File }): JSX.Element {
  const run = useErrands();

  function keep(pack: Pack, next?: (draft: LocalPack) => string): void {
    run(async () => {
      const draft = await createDraft(pack);
      incoming.value = null;
      // Replacing this page in the history makes Back lead to the list of packs, instead of importing the file again.
      redirect('/packs');
      if (next) navigate(next(draft));
    });
  }

  return (
    <section class="panel">
      <Preview
        file={file}
        actions={(pack) => (
          <>
            <PlayAs pack={pack} play={(kind) => keep(pack, ({ id }) => `/new/${kind}#draft=${id}`)} />
            <button type="button" class="button" onClick={() => keep(pack, editorAddress)}>
              {words.edit()}
            </button>
            <button type="button" class="button" onClick={() => keep(pack)}>
              {words.keep()}
            </button>
          </>
        )}
      />
      <a href="/packs">{words.tryAnother()}</a>
    </section>
  );
}
