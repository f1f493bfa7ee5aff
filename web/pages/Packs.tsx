import type { JSX } from 'preact';
import words from '../../shared/messages/en/site/library.ts';
import { DropAnywhere } from '../library/DropAnywhere.tsx';
import { writeOwn } from '../library/editing.ts';
import { ImportPage } from '../library/ImportPage.tsx';
import { incoming, startImport } from '../library/incoming.ts';
import * as css from '../library/Library.module.css';
import { Shelves } from '../library/Shelves.tsx';
import { Sources } from '../library/Sources.tsx';
import { Page } from '../parts/page/Page.tsx';
import { useErrands } from '../parts/requests/use-errands.ts';

function templateLink(format: string): (inside: string[]) => JSX.Element {
  return (inside) => (
    <a href={`/api/v1/packs/template?format=${format}`} download>
      {inside}
    </a>
  );
}

function Library(): JSX.Element {
  const run = useErrands();
  return (
    <>
      <section class="panel" aria-label={words.addQuestions()}>
        <Sources take={startImport} />
        <div class="row">
          <button type="button" class="button" onClick={() => run(writeOwn)}>
            {words.writeOwn()}
          </button>
          <p class="hint">{words.templates({ xlsx: templateLink('xlsx'), csv: templateLink('csv') })}</p>
        </div>
      </section>
      <Shelves />
    </>
  );
}

export default function Packs({ importing }: { importing: boolean }): JSX.Element {
  const file = importing ? incoming.value : null;
  const title = file ? words.checkTitle() : words.title();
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
