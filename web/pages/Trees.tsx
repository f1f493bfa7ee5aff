import type { JSX } from 'preact';
import words from '../../shared/messages/en/site/trees.ts';
import { MatrixShelf } from '../matrices/MatrixShelf.tsx';
import { OwnerOnly } from '../owner/OwnerOnly.tsx';
import { Page } from '../parts/page/Page.tsx';
import { navigate } from '../router.ts';
import { createTree, listTrees } from '../trees/requests.ts';
import { Listing, NewOne, ShelvesPage } from '../trees/Shelves.tsx';
import { Tree } from '../trees/Tree.tsx';
import * as css from '../trees/Trees.module.css';

async function create(title: string, file: Blob | string): Promise<void> {
  navigate(`/trees/${(await createTree(title, file)).id}`);
}

function Shelves(): JSX.Element {
  return (
    <ShelvesPage heading={words.heading()}>
      <MatrixShelf />
      <Listing shelf="trees" list={async () => (await listTrees()).trees} />
      <NewOne shelf="trees" create={create}>
        <p class="hint">{words.fileHint()}</p>
        <pre>{words.fileExample()}</pre>
      </NewOne>
    </ShelvesPage>
  );
}

export default function Trees({ id, node }: { id: string | undefined; node: string }): JSX.Element {
  return (
    <OwnerOnly why={words.ownerOnly()}>
      {() => (
        <Page key={id} title={words.heading()} layout="phone">
          <div class={css.trees} data-part="long-page">
            {id ? <Tree id={id} node={node} /> : <Shelves />}
          </div>
        </Page>
      )}
    </OwnerOnly>
  );
}
