import type { JSX } from 'preact';
import { LIMITS } from '../../shared/core/limits.ts';
import words from '../../shared/messages/en/site/classes/class.ts';
import type { ClassView, Passes } from '../../shared/school/contract/replies.ts';
import { showNotice } from '../api.ts';
import { isolate } from '../games/common/format.ts';
import { AskButton, TextField } from '../parts/controls/AskButton.tsx';
import * as frameCss from '../parts/page/LongPage.module.css';
import { navigate, redirect } from '../router.ts';
import type { ClassProps } from './Frame.tsx';
import { classPage, inClass } from './requests.ts';
import { forgetPasses, keepPasses } from './unprinted.ts';
import { forgetList } from './unsaved-list.ts';

/** Everybody's, unless `pupils` names some. */
async function replacePasses(classId: string, pupils?: string[]): Promise<void> {
  keepPasses(classId, await inClass<Passes>(classId, '/passes', { method: 'POST', json: { pupils } }));
  navigate(classPage(classId, 'passes'));
}

export function PupilActions({
  book,
  refresh,
  pupil,
}: ClassProps & { pupil: ClassView['pupils'][number] }): JSX.Element {
  const name = isolate(pupil.name);
  const path = `/pupils/${pupil.id}`;
  async function erase(): Promise<void> {
    await inClass(book.id, path, { method: 'DELETE' });
    showNotice(words.erased({ name }));
    redirect(classPage(book.id, 'pupils'));
    await refresh();
  }
  return (
    <>
      <AskButton
        label={words.rename()}
        fullLabel={words.renamePupil({ name })}
        run={(fields) => inClass(book.id, path, { method: 'PUT', json: { name: fields.get('name') } }).then(refresh)}
      >
        <TextField label={words.pupilName()} name="name" value={pupil.name} />
      </AskButton>
      <AskButton
        label={words.newPass()}
        fullLabel={words.newPassFor({ name })}
        heading={words.askNewPass({ name })}
        hint={words.newPassHint()}
        yes={words.replace()}
        run={() => replacePasses(book.id, [pupil.id])}
      />
      <AskButton
        label={words.delete()}
        fullLabel={words.deletePupil({ name })}
        heading={words.askDelete({ name })}
        hint={words.deletePupilHint()}
        yes={words.erasePupil()}
        look="danger"
        run={erase}
      >
        <p class="hint">{words.pupilInRooms({ days: LIMITS.roomDays })}</p>
      </AskButton>
    </>
  );
}

function ClassSettings({ book, refresh }: ClassProps): JSX.Element {
  const name = isolate(book.name);
  async function erase(): Promise<void> {
    await inClass(book.id, '', { method: 'DELETE' });
    forgetPasses(book.id);
    forgetList(book.id);
    showNotice(words.erased({ name }));
    redirect('/teacher');
  }
  return (
    <section class="panel">
      <div class={frameCss.bar}>
        <h2>{words.thisClass()}</h2>
        <AskButton
          label={words.renameClass()}
          run={(fields) => inClass(book.id, '', { method: 'PUT', json: { name: fields.get('name') } }).then(refresh)}
        >
          <TextField label={words.className()} name="name" value={book.name} />
        </AskButton>
        <AskButton
          label={words.deleteClass()}
          heading={words.askDelete({ name })}
          hint={words.deleteClassHint()}
          yes={words.eraseClass()}
          look="danger"
          run={erase}
        >
          <p class="hint">{words.classInRooms({ days: LIMITS.roomDays })}</p>
        </AskButton>
      </div>
      <p class="hint">{words.keptFor({ days: LIMITS.classDays })}</p>
    </section>
  );
}

/** The class's list, with all that can be done to it and to the class. */
export function Pupils(props: ClassProps): JSX.Element {
  const { id, pupils } = props.book;
  return (
    <>
      <section class="panel">
        <div class={frameCss.bar}>
          <h2>{words.pupils({ count: pupils.length })}</h2>
          <a class="button" href={classPage(id, 'add')}>
            {words.addPupils()}
          </a>
          {pupils.length > 0 && (
            <AskButton
              label={words.newPasses()}
              heading={words.askNewPasses()}
              hint={words.newPassesHint()}
              yes={words.replace()}
              run={() => replacePasses(id)}
            />
          )}
        </div>
        <ul class={frameCss.rows}>
          {pupils.map((pupil) => (
            <li key={pupil.id}>
              <a href={classPage(id, 'pupils', pupil.id)}>
                <bdi>{pupil.name}</bdi>
              </a>
              <div class={frameCss.buttons}>
                <PupilActions {...props} pupil={pupil} />
              </div>
            </li>
          ))}
        </ul>
      </section>
      <ClassSettings {...props} />
    </>
  );
}
