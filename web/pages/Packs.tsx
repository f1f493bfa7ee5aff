import type { JSX } from 'preact';
import { DropAnywhere } from '../library/DropAnywhere.tsx';
import { writeOwn } from '../library/editing.ts';
import { ImportPage } from '../library/ImportPage.tsx';
import { incoming, startImport } from '../library/incoming.ts';
import * as css from '../library/Library.module.css';
import { Shelves } from '../library/Shelves.tsx';
import { Sources } from '../library/Sources.tsx';
import { Page } from '../parts/page/Page.tsx';
import { useErrands } from '../parts/requests/use-errands.ts';

function Library(): JSX.Element {
  const run = useErrands();
  return (
    <>
      <section class="panel" aria-label="Add questions">
        <Sources take={startImport} />
        <div class="row">
          <button type="button" class="button" onClick={() => run(writeOwn)}>
            Write your own
          </button>
          <p class="hint">
            Or fill in a blank template:{' '}
            <a href="/api/v1/packs/template?format=xlsx" download>
              Excel
            </a>
            {' · '}
            <a href="/api/v1/packs/template?format=csv" download>
              CSV
            </a>
          </p>
        </div>
      </section>
      <Shelves />
    </>
  );
}

export default function Packs({ importing }: { importing: boolean }): JSX.Element {
  const file = importing ? incoming.value : null;
  const title = file ? 'Check your questions' : 'Your questions';
  return (
    <Page key={file} title={title} layout="phone">
      <DropAnywhere take={startImport} />
      <div class={css.library}>
        <h1 class="headline">{title}</h1>
        {file ? <ImportPage file={file} /> : <Library />}
      </div>
    </Page>
  );
}
