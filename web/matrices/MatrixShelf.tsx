import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { NewMatrix } from '../../shared/api/schemas/matrices.ts';
import words from '../../shared/messages/en/site/matrices.ts';
import { Button } from '../parts/controls/Button.tsx';
import { Dialog } from '../parts/controls/Dialog.tsx';
import { navigate } from '../router.ts';
import { Listing, NewOne } from '../trees/Shelves.tsx';
import * as css from './Matrix.module.css';
import { createMatrix, listMatrices } from './requests.ts';

function Example(): JSX.Element {
  const [header = [], ...rows] = words
    .example()
    .split('\n')
    .map((line) => line.split(','));
  return (
    <table class={css.example}>
      <tr>
        {header.map((text) => (
          <th key={text}>{text}</th>
        ))}
      </tr>
      {rows.map(([thing, ...cells]) => (
        <tr key={thing}>
          <th>{thing}</th>
          {cells.map((text) => (
            <td key={text}>{text}</td>
          ))}
        </tr>
      ))}
    </table>
  );
}

export function MatrixShelf(): JSX.Element {
  const [warned, setWarned] = useState<NewMatrix>();
  const open = ({ id }: NewMatrix): void => navigate(`/matrices/${id}`);

  async function create(title: string, file: Blob | string): Promise<void> {
    const made = await createMatrix(title, file);
    (made.warnings.length > 0 ? setWarned : open)(made);
  }

  return (
    <>
      <Listing shelf="matrices" list={async () => (await listMatrices()).matrices} />
      <NewOne shelf="matrices" create={create}>
        <p class="hint">{words.fileHint()}</p>
        <Example />
      </NewOne>
      {warned && (
        <Dialog heading={words.loadedWithNotes()} close={() => open(warned)}>
          <ul class={css.warnings}>
            {warned.warnings.map((warning) => (
              <li key={warning}>{warning}</li>
            ))}
          </ul>
          <Button primary onClick={() => open(warned)}>
            {words.openIt()}
          </Button>
        </Dialog>
      )}
    </>
  );
}
