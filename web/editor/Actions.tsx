import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { ExportFormat } from '../../shared/formats/common/contract.ts';
import { attempt, showRefusal } from '../api.ts';
import { titleOf } from '../games/on-air.ts';
import { GAMES } from '../games/registry.ts';
import { listPacks, sharePack } from '../library/requests.ts';
import { ownerKey } from '../owner-key.ts';
import { Dialog } from '../parts/controls/Dialog.tsx';
import { useForm } from '../parts/controls/use-form.ts';
import { counted } from '../parts/text/words.ts';
import { navigate } from '../router.ts';
import type { Desk } from './desk.ts';
import type { Keeper } from './keeper.ts';
import { downloadPack } from './requests.ts';
import * as css from './Workspace.module.css';

const FORMATS: [ExportFormat, string][] = [
  ['xlsx', 'Excel (xlsx)'],
  ['csv', 'CSV'],
  ['json', 'JSON'],
  ['gift', 'Moodle (GIFT)'],
];

interface Props {
  desk: Desk;
  keeper: Keeper;
}

function leftOut(count: number): string {
  return count === 0 ? '' : `${counted(count, 'unfinished question')} left out, and kept in this draft.`;
}

function OwnerActions({ desk, keeper }: Props): JSX.Element {
  const id = keeper.saved.value?.id;
  const [shared, setShared] = useState(false);
  const [said, say] = useState({ text: '', about: desk.sheet.value });
  const report = (text: string): void =>
    say({ text: `${text} ${leftOut(desk.unfinished.value)}`, about: desk.sheet.value });
  useEffect(() => {
    if (id)
      listPacks().then(
        (packs) => packs.some((pack) => pack.id === id && pack.shared) && setShared(true),
        () => {},
      );
    else setShared(false);
  }, [id]);
  const save = useForm(async () => (await keeper.saveToLibrary()) && report('Saved to the library.'));
  const sharing = useForm(async () => {
    const saved = shared ? id : await keeper.saveToLibrary();
    if (!saved) return;
    await sharePack(saved, !shared);
    setShared(!shared);
    report(shared ? 'Only you can play it now.' : 'Saved and shared: anyone on this site can play it.');
  });
  return (
    <>
      <button type="button" class="button" aria-busy={save.busy} onClick={() => sharing.busy || save.submit()}>
        Save to library
      </button>
      <button type="button" class="button" aria-busy={sharing.busy} onClick={() => save.busy || sharing.submit()}>
        {shared ? 'Stop sharing' : 'Share'}
      </button>
      <p class={`${css.said} ${css.answered}`} role="status">
        {said.about === desk.sheet.value && said.text}
      </p>
      <p class={`${css.said} error`} role="alert">
        {save.error || sharing.error}
      </p>
    </>
  );
}

export function Actions({ desk, keeper, showKey }: Props & { showKey(): void }): JSX.Element {
  const [open, setOpen] = useState<'Play' | 'Export' | null>(null);
  const empty = desk.finished.value.questions.length === 0;

  async function play(kind: string): Promise<void> {
    if (await keeper.flush()) navigate(`/new/${kind}#draft=${keeper.id}`);
    else showRefusal('Your latest changes are not saved, so they cannot be played yet.');
  }

  async function download(format: ExportFormat): Promise<void> {
    const problem = await attempt(() => downloadPack(desk.finished.value, format));
    if (problem) showRefusal(problem.detail);
    else setOpen(null);
  }

  const choices: [string, () => unknown][] =
    open === 'Play'
      ? Object.entries(GAMES)
          .filter(([, game]) => game.quiz)
          .map(([kind]) => [titleOf(kind), () => play(kind)])
      : [
          ...FORMATS.map(([format, name]): [string, () => unknown] => [name, () => download(format)]),
          ['Answer key, to print', showKey],
        ];

  return (
    <>
      <button type="button" class="button primary" disabled={empty} onClick={() => setOpen('Play')}>
        Play
      </button>
      <button type="button" class="button" disabled={empty} onClick={() => setOpen('Export')}>
        Export
      </button>
      {ownerKey() && <OwnerActions desk={desk} keeper={keeper} />}
      {open && (
        <Dialog heading={open} close={() => setOpen(null)}>
          {desk.unfinished.value > 0 && <p class={css.need}>{leftOut(desk.unfinished.value)}</p>}
          {choices.map(([name, act]) => (
            <button key={name} type="button" class="button primary" onClick={act}>
              {name}
            </button>
          ))}
          <button type="button" class="button" onClick={() => setOpen(null)}>
            Cancel
          </button>
        </Dialog>
      )}
    </>
  );
}
