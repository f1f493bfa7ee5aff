import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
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
        Delete this room
      </button>
      {asking && (
        <Dialog heading={`Delete room ${room.code}?`} close={close}>
          <p>
            Every name, answer and report of all its games is erased, and anyone still playing is sent away. This cannot
            be undone.
          </p>
          <div class="row">
            <button type="button" class="button" onClick={close}>
              Keep it
            </button>
            <button
              type="button"
              class={`button ${css.delete}`}
              onClick={() => run(() => deleteRoom(room).then(deleted))}
            >
              Delete for good
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
