import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Picture } from '../../shared/formats/common/contract.ts';
import words from '../../shared/messages/en/site/import.ts';
import type { Pack } from '../../shared/questions/schema.ts';
import { attempt } from '../api.ts';
import { Button } from '../parts/controls/Button.tsx';
import { Alert } from '../parts/page/Notice.tsx';
import { useErrands } from '../parts/requests/use-errands.ts';
import { uploadFile } from '../teacher/requests.ts';
import * as css from './Preview.module.css';
import { fileOf, withPictures } from './pictures.ts';

type Next = (pack: Pack) => Promise<unknown>;

/** The buttons for what can be done with a pack. Each calls `use`, which hands on the pack once it has its pictures. */
export type Actions = (pack: Pack, use: (next: Next) => void) => ComponentChildren;

interface Props {
  pack: Pack;
  pictures: Picture[];
  actions: Actions;
  /** A correction is being read, so this pack is about to be replaced. */
  isStale: boolean;
}

/** Pictures count against a teacher's quota, so they are uploaded only when the pack is wanted, and only once. */
export function UsePack({ pack, pictures, actions, isStale }: Props): JSX.Element {
  const run = useErrands();
  const [addresses] = useState(() => new Map<string, string>());
  const [uploading, setUploading] = useState<number>();
  const [failure, setFailure] = useState<{ why: string; next: Next }>();
  const remedies = useRef<HTMLFieldSetElement>(null);
  // The title or the language may be changed while the pictures are on their way.
  const latest = useRef({ pack, pictures });
  latest.current = { pack, pictures };
  const here = useRef<HTMLFieldSetElement>(null);
  useLayoutEffect(() => remedies.current?.querySelector('button')?.focus(), [failure]);
  const missing = (): Picture[] => latest.current.pictures.filter(({ data }) => !addresses.has(data));

  function goOn(next: Next): Promise<unknown> {
    return next(withPictures(latest.current.pack, latest.current.pictures, ({ data }) => addresses.get(data)));
  }

  async function uploadAll(): Promise<void> {
    for (let [picture] = missing(); picture && here.current; [picture] = missing()) {
      setUploading(latest.current.pictures.length - missing().length + 1);
      addresses.set(picture.data, await uploadFile(fileOf(picture)));
    }
  }

  function use(next: Next): void {
    run(async () => {
      setFailure(undefined);
      const problem = await attempt(uploadAll);
      setUploading(undefined);
      if (problem) setFailure({ why: problem.detail, next });
      // Somebody who has left the preview meanwhile is not to be taken elsewhere.
      else if (here.current) await goOn(next);
    });
  }

  const count = pictures.length;
  return (
    <>
      <fieldset ref={here} class={css.actions} aria-label={words.usePack()} disabled={isStale || Boolean(uploading)}>
        {actions(pack, use)}
      </fieldset>
      {count > 0 && (
        <>
          <p class={uploading || failure ? 'waiting' : 'hint'} role="status">
            {uploading ? words.uploading({ number: uploading, count }) : !failure && words.toUpload({ count })}
          </p>
          <Alert text={failure && words.notUploaded({ count: missing().length, why: failure.why })} />
        </>
      )}
      {failure && (
        <fieldset ref={remedies} class={css.actions} disabled={isStale}>
          <Button primary onClick={() => use(failure.next)}>
            {words.tryAgain()}
          </Button>
          <Button onClick={() => run(() => goOn(failure.next))}>{words.goWithout({ count: missing().length })}</Button>
        </fieldset>
      )}
    </>
  );
}
