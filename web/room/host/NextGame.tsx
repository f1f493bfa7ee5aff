import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { GameKind } from '../../../shared/games/views.ts';
import words from '../../../shared/messages/en/site/setup.ts';
import type { GameOptions } from '../../games/manifest.ts';
import { findGame } from '../../games/registry.ts';
import { titleOf } from '../../games/title.ts';
import { type PackChoice, packToSend } from '../../library/choice.ts';
import { Button } from '../../parts/controls/Button.tsx';
import { Cancel, Dialog } from '../../parts/controls/Dialog.tsx';
import { useErrands } from '../../parts/requests/use-errands.ts';
import { GameCards } from '../../setup/GameCards.tsx';
import { PackPicker } from '../../setup/PackPicker.tsx';
import { PresetPicker } from '../../setup/PresetPicker.tsx';
import { lastOptions, nextOptions, rememberOptions } from '../../setup/remembered.ts';
import type { RoomProps } from '../screen-props.ts';
import * as css from './NextGame.module.css';

interface Props extends Pick<RoomProps, 'view' | 'act'> {
  /** Goes straight to the set-up of the room's own game. */
  same?: boolean;
  close(): void;
}

/** The choice of another game for the same room, so that every phone follows. */
export function NextGame({ view, act, same, close }: Props): JSX.Element {
  const [kind, setKind] = useState(same ? (view.setup.game as GameKind) : undefined);
  const [options, setOptions] = useState<GameOptions>(view.setup.options);
  const [pack, setPack] = useState<PackChoice>();
  const game = findGame(kind);
  const run = useErrands();

  async function open(next: GameKind): Promise<void> {
    if (!(await act('next-game', { game: next, options, pack: game?.quiz && (await packToSend(pack)) }))) return;
    rememberOptions(next, options);
    close();
  }

  function pick(picked: GameKind): void {
    setKind(picked);
    setOptions(nextOptions(picked, lastOptions(picked), view.setup));
  }

  return (
    <Dialog heading={kind ? titleOf(kind) : words.next()} close={close}>
      {kind && game ? (
        <div class={css.nextGame}>
          {game.quiz && <PresetPicker kind={kind} options={options} change={setOptions} />}
          <div class={css.houseRules}>
            {game.quiz && <PackPicker pack={pack} pick={setPack} current={view.setup.pack?.title} />}
            <game.Options options={options} change={setOptions} />
          </div>
        </div>
      ) : (
        <GameCards pick={pick} />
      )}
      <div class="row">
        <Cancel close={close} />
        {kind && (
          <Button primary onClick={() => run(() => open(kind))}>
            {same ? words.save() : words.openLobby()}
          </Button>
        )}
      </div>
    </Dialog>
  );
}
