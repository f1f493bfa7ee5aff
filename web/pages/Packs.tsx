import type { JSX } from 'preact';
import words from '../../shared/messages/en/site/library.ts';
import type { Pack } from '../../shared/questions/schema.ts';
import { DropAnywhere } from '../library/DropAnywhere.tsx';
import { createDraft, type LocalPack } from '../library/drafts.ts';
import { editorAddress, writeOwn } from '../library/editing.ts';
import { incoming, startImport } from '../library/incoming.ts';
import * as css from '../library/Library.module.css';
import { PlayAs } from '../library/PlayAs.tsx';
import { Preview } from '../library/Preview.tsx';
import { Shelves } from '../library/Shelves.tsx';
import { Sources } from '../library/Sources.tsx';
import type { Source } from '../library/source.ts';
import { Button } from '../parts/controls/Button.tsx';
import { Page } from '../parts/page/Page.tsx';
import { useErrands } from '../parts/requests/use-errands.ts';
import { navigate, redirect } from '../router.ts';

async function keep(pack: Pack, next?: (draft: LocalPack) => string): Promise<void> {
  const draft = await createDraft(pack);
  incoming.value = null;
  // Replacing this page in the history makes Back lead to the list of packs, instead of importing the file again.
  redirect('/packs');
  if (next) navigate(next(draft));
}

function ImportPage({ source }: { source: Source }): JSX.Element {
  return (
    <section class="panel">
      <Preview
        source={source}
        take={startImport}
        actions={(shown, use) => (
          <>
            <PlayAs pack={shown} play={(kind) => use((pack) => keep(pack, ({ id }) => `/new/${kind}#draft=${id}`))} />
            <Button onClick={() => use((pack) => keep(pack, editorAddress))}>{words.edit()}</Button>
            <Button onClick={() => use(keep)}>{words.keep()}</Button>
          </>
        )}
      />
      <a href="/packs">{words.tryAnother()}</a>
    </section>
  );
}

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
          <Button onClick={() => run(writeOwn)}>{words.writeOwn()}</Button>
          <p class="hint">{words.templates({ xlsx: templateLink('xlsx'), csv: templateLink('csv') })}</p>
        </div>
      </section>
      <Shelves />
    </>
  );
}

export default function Packs({ importing }: { importing: boolean }): JSX.Element {
  const source = importing ? incoming.value : null;
  const title = source ? words.checkTitle() : words.title();
  return (
    <Page key={source} title={title} layout="phone">
      <DropAnywhere take={startImport} />
      <div class={css.library} data-part="long-page">
        <h1 class="headline">{title}</h1>
        {source ? <ImportPage source={source} /> : <Library />}
      </div>
    </Page>
  );
}
