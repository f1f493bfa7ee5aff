import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import words from '../../shared/messages/en/site/gift.ts';
import { AskButton } from '../parts/controls/AskButton.tsx';
import { Button } from '../parts/controls/Button.tsx';
import { Dialog } from '../parts/controls/Dialog.tsx';
import { useForm } from '../parts/controls/use-form.ts';
import { Alert, Pending } from '../parts/page/Notice.tsx';
import { useReply } from '../parts/requests/use-reply.ts';
import { SecretLink } from '../sign-in/SecretLink.tsx';
import { asTeacher, sendAsTeacher } from '../teacher/requests.ts';
import { type Listed, packPath } from './requests.ts';
import * as css from './ShareDialog.module.css';

interface Props {
  pack: Listed;
  /** A draft in this browser has changes that the library's pack lacks. */
  changedHere: boolean;
  close(): void;
}

/** Makes, replaces and withdraws the secret link by which a colleague copies a pack. */
export function GiftDialog({ pack: { id, title }, changedHere, close }: Props): JSX.Element {
  const path = `${packPath(id)}/link`;
  const { reply, error } = useReply(() => asTeacher<{ linked: boolean }>({ path }), [path]);
  /** The link that was made in this dialog, or null once it has been withdrawn here. */
  const [made, setMade] = useState<string | null>();
  const making = useForm(async () => setMade((await asTeacher<{ link: string }>({ method: 'POST', path })).link));
  const hadLink = made === undefined && reply?.linked;

  async function withdraw(): Promise<void> {
    await sendAsTeacher({ method: 'DELETE', path });
    setMade(null);
  }

  return (
    <Dialog heading={words.give({ title })} close={close}>
      <div class={css.terms}>
        <p>{words.about()}</p>
        {changedHere && <p>{words.changesNotGiven()}</p>}
        {!reply && <Pending error={error} />}
        <p class="waiting" role="status">
          {made === null ? words.withdrawn() : hadLink ? words.hasLink() : null}
        </p>
        {made && <SecretLink path="/sign-in/gift" secret={made} />}
        <Alert text={making.error} />
      </div>
      <div class="row">
        <Button onClick={close}>{words.close()}</Button>
        {(made || hadLink) && (
          <AskButton
            label={words.withdraw()}
            heading={words.askWithdraw()}
            hint={words.withdrawMeans()}
            yes={words.confirmWithdraw()}
            run={withdraw}
          />
        )}
        {reply && !made && (
          <Button primary aria-busy={making.busy} onClick={making.submit}>
            {hadLink ? words.replace() : words.make()}
          </Button>
        )}
      </div>
    </Dialog>
  );
}
