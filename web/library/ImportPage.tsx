import type { JSX } from 'preact';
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
      // Going back finds the pack on the shelf, and does not import it twice.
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
              Edit
            </button>
            <button type="button" class="button" onClick={() => keep(pack)}>
              Keep for later
            </button>
          </>
        )}
      />
      <a href="/packs">Try another file</a>
    </section>
  );
}
