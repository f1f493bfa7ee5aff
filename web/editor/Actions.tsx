import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ExportFormat } from '../../shared/formats/common/contract.ts';
import words from '../../shared/messages/en/site/editor.ts';
import { attempt, showRefusal } from '../api.ts';
import { QUIZZES } from '../games/registry.ts';
import { titleOf } from '../games/title.ts';
import { useTeacherKey } from '../library/news.ts';
import { sharePack } from '../library/requests.ts';
import { ShareDialog } from '../library/ShareDialog.tsx';
import { Button } from '../parts/controls/Button.tsx';
import { Cancel, Dialog } from '../parts/controls/Dialog.tsx';
import { useForm } from '../parts/controls/use-form.ts';
import { navigate } from '../router.ts';
import type { Desk } from './desk.ts';
import { DoubtNote } from './KeptState.tsx';
import type { Keeper } from './keeper.ts';
import { downloadPack } from './requests.ts';
import * as css from './Workspace.module.css';

const FORMATS: ExportFormat[] = ['xlsx', 'csv', 'json', 'gift'];

interface Props {
  desk: Desk;
  keeper: Keeper;
}

function leftOut(count: number): string {
  return count === 0 ? '' : words.leftOut({ count });
}

function LibraryActions({ desk, keeper }: Props): JSX.Element {
  const id = keeper.draft.value.saved?.id;
  const shared = id !== undefined && keeper.seen.value?.shared === true;
  const { title, questions } = desk.finished.value;
  const [asking, setAsking] = useState(false);
  // A report is shown only for as long as it is true.
  const [said, say] = useState({ text: '', about: desk.sheet.value, shared });
  const isTrue = said.about === desk.sheet.value && said.shared === shared && !keeper.doubt.value;

  function report(text: string): void {
    const now = { about: desk.sheet.value, shared: keeper.seen.value?.shared === true };
    say({ text: `${text} ${leftOut(desk.unfinished.value)}`, ...now });
  }

  async function setShared(packId: string, wanted: boolean): Promise<void> {
    await sharePack(packId, wanted);
    await keeper.check();
    report(wanted ? words.shared() : words.unshared());
  }

  async function share(): Promise<void> {
    if (!(await keeper.confirm())) return;
    await setShared(await keeper.saveToLibrary(), true);
    setAsking(false);
  }

  const save = useForm(async () => {
    await keeper.saveToLibrary();
    const isEmptied = keeper.seen.value?.shared && desk.finished.value.questions.length === 0;
    report(isEmptied ? words.savedEmpty() : words.saved());
  });
  const isSettled = save.error === words.chooseFirst() && !keeper.doubt.value;
  const saveError = isSettled ? '' : save.error;
  const sharing = useForm(async () => {
    if (shared) return setShared(id, false);
    await keeper.check();
    setAsking(true);
  });
  return (
    <>
      <Button aria-busy={save.busy} onClick={save.submit}>
        {words.save()}
      </Button>
      <Button aria-busy={sharing.busy} onClick={sharing.submit}>
        {shared ? words.unshare() : words.sharePack()}
      </Button>
      <p class={`${css.said} ${css.answered}`} role="status">
        {isTrue && said.text}
      </p>
      <p class={`${css.said} error`} role="alert">
        {saveError || sharing.error}
      </p>
      {asking && (
        <ShareDialog
          title={title}
          size={questions.length}
          blocked={keeper.mustChoose.value}
          share={share}
          close={() => setAsking(false)}
        >
          {desk.unfinished.value > 0 && <p class={css.need}>{leftOut(desk.unfinished.value)}</p>}
          <DoubtNote keeper={keeper} />
        </ShareDialog>
      )}
    </>
  );
}

export function Actions({ desk, keeper, showKey }: Props & { showKey(): void }): JSX.Element {
  const [open, setOpen] = useState<'play' | 'export' | null>(null);
  const [chosen, setChosen] = useState<string>();
  const isTeacher = useTeacherKey() !== undefined;
  const empty = desk.finished.value.questions.length === 0;

  function ask(what: 'play' | 'export'): void {
    setOpen(what);
    keeper.check();
  }

  async function play(kind: string): Promise<void> {
    if (!(await keeper.flush())) showRefusal(words.cannotPlay());
    else navigate(`/new/${kind}#draft=${keeper.id}`);
  }

  async function download(format: ExportFormat): Promise<void> {
    const problem = await attempt(() => downloadPack(desk.finished.value, format));
    if (problem) showRefusal(problem.detail);
    else setOpen(null);
  }

  async function choose(name: string, act: () => unknown): Promise<void> {
    if (chosen) return;
    setChosen(name);
    if (await keeper.confirm()) await act();
    setChosen(undefined);
  }

  const choices: [string, () => unknown][] =
    open === 'play'
      ? QUIZZES.map((kind) => [titleOf(kind), () => play(kind)])
      : [
          ...FORMATS.map((format): [string, () => unknown] => [words[format](), () => download(format)]),
          [words.showKey(), showKey],
        ];

  return (
    <>
      <Button primary disabled={empty} onClick={() => ask('play')}>
        {words.play()}
      </Button>
      <Button disabled={empty} onClick={() => ask('export')}>
        {words.export()}
      </Button>
      {isTeacher && <LibraryActions desk={desk} keeper={keeper} />}
      {open && (
        <Dialog heading={words[open]()} close={() => setOpen(null)}>
          {desk.unfinished.value > 0 && <p class={css.need}>{leftOut(desk.unfinished.value)}</p>}
          <DoubtNote keeper={keeper} />
          {choices.map(([name, act], index) => (
            <Button
              key={index}
              primary
              disabled={open === 'play' && keeper.mustChoose.value}
              aria-busy={chosen === name}
              onClick={() => choose(name, act)}
            >
              {name}
            </Button>
          ))}
          <Cancel close={() => setOpen(null)} />
        </Dialog>
      )}
    </>
  );
}
