import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import words from '../../shared/messages/en/site/owner.ts';
import type { NewKey, TeacherList } from '../../shared/school/contract/replies.ts';
import { AskButton } from '../parts/controls/AskButton.tsx';
import { Button } from '../parts/controls/Button.tsx';
import { Dialog } from '../parts/controls/Dialog.tsx';
import { useForm } from '../parts/controls/use-form.ts';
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
        <label>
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
        <h3 dir="auto">{name}</h3>
        <p class="hint">{hasKey ? words.hasKey() : words.withdrawn()}</p>
      </div>
      <fieldset aria-label={name}>
        <AskButton
          label={words.replace()}
          heading={words.askReplace({ name })}
          hint={hasKey ? words.replaceMeans() : words.restoreMeans()}
          yes={words.confirmReplace()}
          run={replace}
        />
        {hasKey && (
          <AskButton
            label={words.withdraw()}
            heading={words.askWithdraw({ name })}
            hint={words.withdrawMeans()}
            yes={words.confirmWithdraw()}
            run={withdraw}
          />
        )}
      </fieldset>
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
    <div class={css.teachers} data-part="long-page">
      <a href="/teacher">{words.home()}</a>
      <h1 class="headline">{words.title()}</h1>
      <Invite invited={changed} />
      <section class="panel">
        <h2>{words.invited()}</h2>
        {(!teachers || error) && <Pending error={error} />}
        {teachers?.length === 0 && <p class="hint">{words.nobody()}</p>}
        <ul class={css.rows}>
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
    </div>
  );
}
