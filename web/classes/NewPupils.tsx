import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '../../shared/core/limits.ts';
import words from '../../shared/messages/en/site/classes/class.ts';
import type { NewClass as Created, Passes } from '../../shared/school/contract/replies.ts';
import { pageRefusal } from '../api.ts';
import * as fieldCss from '../parts/controls/Field.module.css';
import { redirect } from '../router.ts';
import { asTeacher } from '../teacher/requests.ts';
import { type ClassProps, Frame } from './Frame.tsx';
import { RosterForm } from './RosterForm.tsx';
import { classPage, inClass } from './requests.ts';
import { keepPasses } from './unprinted.ts';
import { keepList, NEW_CLASS, unsavedList } from './unsaved-list.ts';

export function NewClass(): JSX.Element {
  const [name, setName] = useState(() => unsavedList(NEW_CLASS).className ?? '');
  function rename(className: string): void {
    setName(className);
    keepList(NEW_CLASS, { className });
  }
  async function save(pupils: string[]): Promise<void> {
    const created = await asTeacher<Created>({ method: 'POST', path: '/classes', json: { name, pupils } });
    keepPasses(created.id, created);
    redirect(pupils.length > 0 ? classPage(created.id, 'passes') : classPage(created.id));
  }
  return (
    <Frame heading={words.newClass()} facts={[words.keptFor({ days: LIMITS.classDays })]}>
      <RosterForm classId={NEW_CLASS} inClass={[]} saveLabel={() => words.create()} save={save}>
        <label class={fieldCss.field}>
          {words.className()}
          <input dir="auto" required autocomplete="off" value={name} onInput={(e) => rename(e.currentTarget.value)} />
        </label>
      </RosterForm>
    </Frame>
  );
}

export function AddPupils({ book, refresh }: ClassProps): JSX.Element {
  // The names as they were, so that those just saved are not marked as repeats while the page changes.
  const [names] = useState(book.pupils.map(({ name }) => name));
  async function save(pupils: string[]): Promise<void> {
    if (pupils.length === 0) throw pageRefusal(words.nobodyToAdd());
    keepPasses(book.id, await inClass<Passes>(book.id, '/pupils', { method: 'POST', json: { pupils } }));
    await refresh();
    redirect(classPage(book.id, 'passes'));
  }
  return (
    <Frame heading={words.addPupils()} within={book}>
      <RosterForm classId={book.id} inClass={names} saveLabel={(count) => words.addThem({ count })} save={save} />
    </Frame>
  );
}
