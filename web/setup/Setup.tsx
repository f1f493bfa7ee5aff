import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '../../shared/core/limits.ts';
import type { GameKind } from '../../shared/games/views.ts';
import words from '../../shared/messages/en/site/setup.ts';
import { GameArt } from '../games/GameArt.tsx';
import type { GameOptions } from '../games/manifest.ts';
import { GAMES } from '../games/registry.ts';
import { titleOf } from '../games/title.ts';
import { type PackChoice, packToSend } from '../library/choice.ts';
import { Segments } from '../parts/controls/Segments.tsx';
import { unfoldInvalid } from '../parts/controls/unfold.ts';
import { useForm } from '../parts/controls/use-form.ts';
import { Alert } from '../parts/page/Notice.tsx';
import { PlayerMark } from '../parts/stage/PlayerMark.tsx';
import { navigate } from '../router.ts';
import { openRoom } from './open-room.ts';
import { PackPicker } from './PackPicker.tsx';
import { PackUse } from './PackUse.tsx';
import { PresetPicker } from './PresetPicker.tsx';
import { needsPhones, rulesIn } from './presets.ts';
import { type Bots, lastOptions, lastSeating, rememberOptions, rememberSeating, type Where } from './remembered.ts';
import * as css from './Setup.module.css';
import { Shortage } from './Shortage.tsx';
import { Spectators } from './Spectators.tsx';
import { Stepper } from './Stepper.tsx';
import { SKILLS } from './skills.ts';
import { useGameFit } from './use-game-fit.ts';

const WHERE: Where[] = ['device', 'phones', 'both'];

const seatId = (seat: number): string => `p${seat + 1}`;

function defaultName(seat: number): string {
  return words.defaultName({ number: seat + 1 });
}

/** How many play on this device, and what they are called. */
function Names({ names, change }: { names: string[]; change(names: string[]): void }): JSX.Element {
  return (
    <>
      <Stepper
        label={words.players()}
        fewer={words.fewerPlayers()}
        more={words.morePlayers()}
        value={names.length}
        least={1}
        most={LIMITS.seats}
        step={(by) => change(by > 0 ? [...names, ''] : names.slice(0, -1))}
      />
      <div class={css.names}>
        {names.map((name, seat) => (
          <label key={seatId(seat)}>
            <PlayerMark id={seatId(seat)} />
            <input
              aria-label={words.nameOf({ number: seat + 1 })}
              placeholder={defaultName(seat)}
              value={name}
              dir="auto"
              autocomplete="off"
              onInput={(event) => change(names.map((old, at) => (at === seat ? event.currentTarget.value : old)))}
            />
          </label>
        ))}
      </div>
    </>
  );
}

interface BotPickerProps {
  bots: Bots;
  most: number;
  change(bots: Bots): void;
}

function BotPicker({ bots, most, change }: BotPickerProps): JSX.Element {
  const { count, skill } = bots;
  return (
    <>
      <Stepper
        label={words.bots()}
        fewer={words.fewerBots()}
        more={words.moreBots()}
        value={count}
        least={0}
        most={most}
        step={(by) => change({ skill, count: count + by })}
      />
      {count > 0 && (
        <Segments
          legend={words.skill()}
          choices={SKILLS.map((one) => [one, words[one]()])}
          value={skill}
          pick={(picked) => change({ count, skill: picked })}
        />
      )}
    </>
  );
}

function PhoneSteps(): JSX.Element {
  return (
    <ol class={css.phoneSteps}>
      <li>{words.stepScreen()}</li>
      <li>{words.stepLobby()}</li>
      <li>{words.stepStart()}</li>
    </ol>
  );
}

export function Setup({ kind, chosen }: { kind: GameKind; chosen: PackChoice | undefined }): JSX.Element {
  const { Options, quiz, solo } = GAMES[kind];
  const title = titleOf(kind);
  const [where, setWhere] = useState<Where>(() => lastSeating(kind)?.where ?? 'device');
  const [wantedBots, setBots] = useState<Bots>(() => lastSeating(kind)?.bots ?? { count: 0, skill: 'medium' });
  const [typedNames, setNames] = useState<string[]>();
  const [pack, setPack] = useState(quiz && chosen);
  const [options, setOptions] = useState(() => lastOptions(kind));
  const fit = useGameFit(kind, options, pack);
  const seats = fit.reply?.seats ?? LIMITS.seats;
  const names = typedNames ?? (solo || seats === 1 || wantedBots.count > 0 ? [''] : ['', '']);
  // With phones, bots are added in the lobby.
  const mostBots = solo || where !== 'device' ? 0 : Math.max(0, seats - names.length);
  const bots = { ...wantedBots, count: Math.min(wantedBots.count, mostBots) };
  const seated = where === 'phones' ? 0 : names.length + bots.count;
  const forPhones = needsPhones(rulesIn(options));

  function changeWay(changed: GameOptions): void {
    if (where === 'device' && bots.count === 0 && !forPhones && needsPhones(rulesIn(changed))) setWhere('phones');
    setOptions(changed);
  }

  const form = useForm(async () => {
    const players = where === 'phones' ? [] : names.map((name, seat) => name.trim() || defaultName(seat));
    const choice = { game: kind, options, pack: await packToSend(pack) };
    const code = await openRoom(choice, players, where === 'device', Array(bots.count).fill(bots.skill));
    rememberOptions(kind, options);
    rememberSeating(kind, { where, bots });
    navigate(`/room#${code}`);
  });

  return (
    <form class={css.setup} onSubmit={form.submit} onInvalidCapture={unfoldInvalid}>
      <h1 class="headline">
        <GameArt game={kind} />
        {title}
      </h1>
      {quiz && (
        <section class="panel">
          <h2>{words.way()}</h2>
          <PresetPicker kind={kind} options={options} change={changeWay} />
        </section>
      )}
      <section class="panel">
        <h2>{words.contestants()}</h2>
        <Segments
          legend={words.where()}
          choices={WHERE.map((place) => [place, words[place]()])}
          value={where}
          pick={setWhere}
        />
        {where !== 'phones' && <Names names={names} change={setNames} />}
        {mostBots > 0 && <BotPicker bots={bots} most={mostBots} change={setBots} />}
        {where === 'device' && forPhones && names.length > 1 && <p class="waiting">{words.phoneEach()}</p>}
        {where === 'phones' ? <PhoneSteps /> : <p class="hint">{words[`${where}Hint`]()}</p>}
      </section>
      <section class="panel">
        <h2>{words.houseRules()}</h2>
        {quiz && <PackPicker pack={pack} pick={setPack} />}
        {quiz && <PackUse fit={fit} />}
        <Shortage fit={fit.reply} players={seated} options={options} change={setOptions} />
        <Spectators kind={kind} players={seated} options={options} change={setOptions} />
        <Options options={options} change={setOptions} />
      </section>
      <footer>
        <Alert text={form.error} />
        <button type="submit" class="button primary big" aria-busy={form.busy}>
          {where === 'device' ? words.start() : words.openLobby()}
        </button>
      </footer>
    </form>
  );
}
