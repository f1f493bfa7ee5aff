import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import words from '../../shared/messages/en/site/report.ts';
import { Dialog } from '../parts/controls/Dialog.tsx';
import { useErrands } from '../parts/requests/use-errands.ts';
import * as css from './Report.module.css';
import { deleteRoom, type Hosted } from './requests.ts';

export function DeleteRoom({ room, deleted }: { room: Hosted; deleted(): void }): JSX.Element {
  const [asking, setAsking] = useState(false);
  const run = useErrands();
  const close = (): void => setAsking(false);
  return (
    <>
      <button type="button" class={`button ${css.delete}`} onClick={() => setAsking(true)}>
        {words.deleteRoom()}
      </button>
      {asking && (
        <Dialog heading={words.askDelete({ code: room.code })} close={close}>
          <p>{words.deleteWarning()}</p>
          <div class="row">
            <button type="button" class="button" onClick={close}>
              {words.keep()}
            </button>
            <button
              type="button"
              class={`button ${css.delete}`}
              onClick={() => run(() => deleteRoom(room).then(deleted))}
            >
              {words.confirmDelete()}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
