import type { JSX } from 'preact';
import words from '../../shared/messages/en/site/matrices.ts';
import { Matrix } from '../matrices/Matrix.tsx';
import { MatrixShelf } from '../matrices/MatrixShelf.tsx';
import { Page } from '../parts/page/Page.tsx';
import { TeachersOnly } from '../teacher/TeachersOnly.tsx';
import { ShelvesPage } from '../trees/Shelves.tsx';
import * as css from '../trees/Trees.module.css';

/** Any teacher's matrices. The owner's list is on the page that has the trees too. */
export default function Matrices({ id, thing }: { id: string | undefined; thing: string }): JSX.Element {
  return (
    <TeachersOnly why={words.teachersOnly()}>
      {({ owner }) => (
        <Page key={id} title={words.heading()} layout="phone">
          <div class={css.trees} data-part="long-page">
            {id ? (
              <Matrix id={id} thing={thing} home={owner ? '/trees' : '/matrices'} />
            ) : (
              <ShelvesPage heading={words.heading()}>
                <MatrixShelf />
              </ShelvesPage>
            )}
          </div>
        </Page>
      )}
    </TeachersOnly>
  );
}
