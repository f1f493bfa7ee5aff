import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import words from '../../shared/messages/en/site/owner.ts';
import type { NewKey, TeacherList } from '../../shared/school/contract/replies.ts';
import { AskButton } from '../parts/controls/AskButton.tsx';
import { Button } from '../parts/controls/Button.tsx';
import { Dialog } from '../parts/controls/Dialog.tsx';
import * as fieldCss from '../parts/controls/Field.module.css';
import { useForm } from '../parts/controls/use-form.ts';
import * as frameCss from '../parts/page/LongPage.module.css';
import { LongPage } from '../parts/page/LongPage.tsx';
import { Alert, Pending } from '../parts/page/Notice.tsx';
import { useReply } from '../parts/requests/use-reply.ts';
import { SecretLink } from '../sign-in/SecretLink.tsx';
import { byName } from '../teacher/lists.ts';
import { asTeacher, sendAsTeacher } from '../teacher/requests.ts';
import * as css from './Teachers.module.css';

type Teacher = TeacherList['teachers'][number];

/** A key that has just been made. The server keeps only its hash, so this is the one chance to hand it on. */
interface Issued {
  name: string;
  key: string;
}

function Invite({ invited }: { invited(issued: Issued): void }): JSX.Element {
  const [name, setName] = useState('');
  const form = useForm(async () => {
    const { key } = await asTeacher<NewKey>({ method: 'POST', path: '/teachers', json: { name } });
    setName('');
    invited({ name: name.trim(), key });
  });
  return (
    <form class="panel" onSubmit={form.submit}>
      <h2>{words.invite()}</h2>
      <p class="hint">{words.aboutInviting()}</p>
      <div class={css.line}>
        <label class={fieldCss.field}>
          {words.name()}
          <input
            dir="auto"
            required
            autocomplete="off"
            value={name}
            onInput={(event) => setName(event.currentTarget.value)}
          />
        </label>
        <button type="submit" class="button primary" aria-busy={form.busy}>
          {words.makeLink()}
        </button>
      </div>
      <Alert text={form.error} />
    </form>
  );
}

function TeacherRow({ teacher, changed }: { teacher: Teacher; changed(issued?: Issued): void }): JSX.Element {
  const { id, name, hasKey } = teacher;
  const path = `/teachers/${encodeURIComponent(id)}/key`;

  async function replace(): Promise<void> {
    changed({ name, key: (await asTeacher<NewKey>({ method: 'POST', path })).key });
  }

  async function withdraw(): Promise<void> {
    await sendAsTeacher({ method: 'DELETE', path });
    changed();
  }

  return (
    <li>
      <div>
        <b>
          <bdi>{name}</bdi>
        </b>
        <p class="hint">{hasKey ? words.hasKey() : words.withdrawn()}</p>
      </div>
      <div class={frameCss.buttons}>
        <AskButton
          label={words.replace()}
          fullLabel={words.replaceFor({ name })}
          heading={words.askReplace({ name })}
          hint={hasKey ? words.replaceMeans() : words.restoreMeans()}
          yes={words.confirmReplace()}
          run={replace}
        />
        {hasKey && (
          <AskButton
            label={words.withdraw()}
            fullLabel={words.withdrawFor({ name })}
            heading={words.askWithdraw({ name })}
            hint={words.withdrawMeans()}
            yes={words.confirmWithdraw()}
            run={withdraw}
          />
        )}
      </div>
    </li>
  );
}

export function Teachers(): JSX.Element {
  const [issued, setIssued] = useState<Issued>();
  const { reply, error, refresh } = useReply(() => asTeacher<TeacherList>({ path: '/teachers' }), []);
  const teachers = reply?.teachers.toSorted((one, other) => byName(one.name, other.name));
  const close = (): void => setIssued(undefined);

  function changed(made?: Issued): void {
    setIssued(made);
    void refresh();
  }

  return (
    <LongPage heading={words.title()} back={{ href: '/teacher', label: words.home() }} width="narrow">
      <Invite invited={changed} />
      <section class="panel">
        <h2>{words.invited()}</h2>
        {(!teachers || error) && <Pending error={error} />}
        {teachers?.length === 0 && <p class="hint">{words.nobody()}</p>}
        <ul class={frameCss.rows}>
          {teachers?.map((teacher) => (
            <TeacherRow key={teacher.id} teacher={teacher} changed={changed} />
          ))}
        </ul>
      </section>
      {issued && (
        <Dialog heading={words.linkFor({ name: issued.name })} close={close}>
          <div class={css.issued}>
            <p>{words.handOn()}</p>
            <SecretLink path="/sign-in" secret={issued.key} />
            <Button onClick={close}>{words.done()}</Button>
          </div>
        </Dialog>
      )}
    </LongPage>
  );
}
