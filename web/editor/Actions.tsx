import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { ExportFormat } from '../../shared/formats/common/contract.ts';
import words from '../../shared/messages/en/site/editor.ts';
import { attempt, showRefusal } from '../api.ts';
import { GAMES } from '../games/registry.ts';
import { titleOf } from '../games/title.ts';
import { listPacks, sharePack } from '../library/requests.ts';
import { ownerKey } from '../owner-key.ts';
import { Button } from '../parts/controls/Button.tsx';
import { Cancel, Dialog } from '../parts/controls/Dialog.tsx';
import { useForm } from '../parts/controls/use-form.ts';
import { navigate } from '../router.ts';
import type { Desk } from './desk.ts';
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
  const save = useForm(async () => (await keeper.saveToLibrary()) && report(words.saved()));
  const sharing = useForm(async () => {
    const saved = shared ? id : await keeper.saveToLibrary();
    if (!saved) return;
    await sharePack(saved, !shared);
    setShared(!shared);
    report(shared ? words.unshared() : words.shared());
  });
  return (
    <>
      <Button aria-busy={save.busy} onClick={() => sharing.busy || save.submit()}>
        {words.save()}
      </Button>
      <Button aria-busy={sharing.busy} onClick={() => save.busy || sharing.submit()}>
        {shared ? words.unshare() : words.sharePack()}
      </Button>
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
  const [open, setOpen] = useState<'play' | 'export' | null>(null);
  const empty = desk.finished.value.questions.length === 0;

  async function play(kind: string): Promise<void> {
    if (await keeper.flush()) navigate(`/new/${kind}#draft=${keeper.id}`);
    else showRefusal(words.cannotPlay());
  }

  async function download(format: ExportFormat): Promise<void> {
    const problem = await attempt(() => downloadPack(desk.finished.value, format));
    if (problem) showRefusal(problem.detail);
    else setOpen(null);
  }

  const choices: [string, () => unknown][] =
    open === 'play'
      ? Object.entries(GAMES)
          .filter(([, game]) => game.quiz)
          .map(([kind]) => [titleOf(kind), () => play(kind)])
      : [
          ...FORMATS.map((format): [string, () => unknown] => [words[format](), () => download(format)]),
          [words.showKey(), showKey],
        ];

  return (
    <>
      <Button primary disabled={empty} onClick={() => setOpen('play')}>
        {words.play()}
      </Button>
      <Button disabled={empty} onClick={() => setOpen('export')}>
        {words.export()}
      </Button>
      {ownerKey() && <OwnerActions desk={desk} keeper={keeper} />}
      {open && (
        <Dialog heading={words[open]()} close={() => setOpen(null)}>
          {desk.unfinished.value > 0 && <p class={css.need}>{leftOut(desk.unfinished.value)}</p>}
          {choices.map(([name, act], index) => (
            <Button key={index} primary onClick={act}>
              {name}
            </Button>
          ))}
          <Cancel close={() => setOpen(null)} />
        </Dialog>
      )}
    </>
  );
}
