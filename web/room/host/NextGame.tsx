import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { GameKind } from '../../../shared/games/views.ts';
import hostWords from '../../../shared/messages/en/site/host-bar.ts';
import words from '../../../shared/messages/en/site/setup.ts';
import { GAMES } from '../../games/registry.ts';
import { titleOf } from '../../games/title.ts';
import { type PackChoice, packToSend } from '../../library/choice.ts';
import { Cancel, Dialog } from '../../parts/controls/Dialog.tsx';
import { unfoldInvalid } from '../../parts/controls/unfold.ts';
import { useForm } from '../../parts/controls/use-form.ts';
import { Alert } from '../../parts/page/Notice.tsx';
import { GameCards } from '../../setup/GameCards.tsx';
import { PackPicker } from '../../setup/PackPicker.tsx';
import { PackUse } from '../../setup/PackUse.tsx';
import { PresetPicker } from '../../setup/PresetPicker.tsx';
import { lastOptions, nextOptions, rememberOptions } from '../../setup/remembered.ts';
import { isShort, Shortage } from '../../setup/Shortage.tsx';
import { Spectators } from '../../setup/Spectators.tsx';
import { useGameFit } from '../../setup/use-game-fit.ts';
import type { RoomProps } from '../screen-props.ts';
import * as css from './NextGame.module.css';

interface Props extends Pick<RoomProps, 'view' | 'act'> {
  /** Goes straight to the set-up of the room's own game. */
  same?: boolean;
  close(): void;
}

/** What the host must know before leaving a game for the lobby. */
export function leavingHint({ setup }: Props['view']): string {
  return setup.pack ? hostWords.leaveReportHint() : hostWords.leaveHint();
}

function GameForm({ kind, view, act, close }: Props & { kind: GameKind }): JSX.Element {
  const { quiz, Options } = GAMES[kind];
  const [options, setOptions] = useState(() => nextOptions(kind, lastOptions(kind), view.setup));
  const [pack, setPack] = useState<PackChoice>();
  const fit = useGameFit(kind, options, pack, view.code);
  const players = view.players.length;
  const short = isShort(fit.reply, players, options);
  const form = useForm(async () => {
    if (!(await act('next-game', { game: kind, options, pack: quiz && (await packToSend(pack)) }))) return;
    rememberOptions(kind, options);
    close();
  });
  return (
    <form class={css.form} onSubmit={form.submit} onInvalidCapture={unfoldInvalid}>
      <div class={css.nextGame}>
        {quiz && <PresetPicker kind={kind} options={options} change={setOptions} />}
        <div class={css.houseRules}>
          {quiz && <PackPicker pack={pack} pick={setPack} current={view.setup.pack?.title} />}
          {quiz && !short && <PackUse fit={fit} />}
          <Shortage fit={fit.reply} players={players} options={options} change={setOptions} />
          <Spectators kind={kind} players={players} options={options} change={setOptions} />
          <Options options={options} change={setOptions} />
        </div>
      </div>
      {view.status !== 'lobby' && <p class="hint">{leavingHint(view)}</p>}
      <Alert text={form.error} />
      <div class="row">
        <Cancel close={close} />
        <button type="submit" class="button primary" disabled={short} aria-busy={form.busy}>
          {view.status === 'lobby' ? words.save() : words.openLobby()}
        </button>
      </div>
    </form>
  );
}

/** The choice of another game for the same room, so that every phone follows. */
export function NextGame({ same, ...room }: Props): JSX.Element {
  const [kind, setKind] = useState(same ? (room.view.setup.game as GameKind) : undefined);
  return (
    <Dialog heading={kind ? titleOf(kind) : words.next()} close={room.close}>
      {kind ? (
        <GameForm {...room} kind={kind} />
      ) : (
        <>
          <GameCards pick={setKind} />
          <div class="row">
            <Cancel close={room.close} />
          </div>
        </>
      )}
    </Dialog>
  );
}
