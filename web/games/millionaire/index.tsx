import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { MillionaireView } from '../../../shared/games/millionaire/contract.ts';
import words from '../../../shared/messages/en/site/games/millionaire/screens.ts';
import { CrowdArt } from '../../art/CrowdArt.tsx';
import { Countdown } from '../../parts/stage/Countdown.tsx';
import { PlayerMark } from '../../parts/stage/PlayerMark.tsx';
import { Scoreboard } from '../../parts/stage/Scoreboard.tsx';
import { Winners } from '../../parts/stage/Winners.tsx';
import { small } from '../../parts/text/tags.tsx';
import { serverNow } from '../../room/time/clock.ts';
import { upcoming } from '../../room/time/suspense.ts';
import { useWake } from '../../room/time/use-wake.ts';
import { tabStore } from '../../storage.ts';
import { useHeldKeyGuard } from '../quiz/keyboard.ts';
import type { GameScreens, ScreenProps } from '../screen.ts';
import { Closing, Opening } from './Cards.tsx';
import { Controls } from './Controls.tsx';
import { commentary, contestantOf, useCues } from './commentary.ts';
import { Ladder } from './Ladder.tsx';
import { money } from './money.ts';
import { Play } from './Play.tsx';
import * as css from './Screen.module.css';
import { breathMs, type MillionaireRoom, type Scene, scenesOf } from './scene.ts';
import '../quiz/tokens.css';
import './tokens.css';

type Props = ScreenProps<MillionaireView>;

const STORE_KEY = 'millionaire.dismissed';
/** A view calls for at most a verdict and a closing screen. */
const REMEMBERED = 2;

function Screen(props: Props): JSX.Element {
  const { view } = props;
  const [scene, dismiss] = useScene(view);
  useHeldKeyGuard();
  if (scene.kind !== 'winners') return <Show {...props} scene={scene} dismiss={dismiss} />;
  const format = (amount: number): string => money(view, amount);
  return (
    <div class={css.finale}>
      <Winners view={view} format={format} />
      <Scoreboard view={view} format={format} />
    </div>
  );
}

interface ShowProps extends Props {
  scene: Scene;
  dismiss(): void;
}

function Show({ view, layout, seats, mover, act, scene, dismiss }: ShowProps): JSX.Element {
  const said = commentary(view, scene);
  useCues(view, scene, said);
  const player = view.players.find(({ id }) => id === scene.player);
  const contestant = contestantOf(view, scene.player);
  const winnings = player?.score ?? 0;
  const lastMove = useRef<{ step: number; choice?: string }>(null);
  const play: Props['act'] = (name, body) => {
    lastMove.current = { step: view.step, ...body };
    return act(name, body);
  };
  const picked = lastMove.current?.step === view.step ? lastMove.current.choice : undefined;
  const move = scene.kind === 'question' && mover && !view.paused ? play : undefined;
  const isOwnRun = seats.some(({ id }) => contestantOf(view, id) === contestant);
  const card = { view, said, dismiss };

  function feature(): JSX.Element {
    if (scene.kind === 'opening') return <Opening {...card} />;
    if (scene.kind === 'closing') return <Closing {...card} run={scene.run} />;
    return (
      <Play
        {...card}
        scene={scene}
        layout={layout}
        act={move}
        picked={picked}
        dismiss={isOwnRun ? dismiss : undefined}
      />
    );
  }

  return (
    <div
      class={css.screen}
      data-scene={scene.kind}
      data-verdict={scene.kind === 'verdict' ? scene.last.results[0]?.verdict : undefined}
    >
      <div class={css.arena}>
        <CrowdArt />
      </div>
      <div class={css.status}>
        <p class={css.player}>
          {contestant && <PlayerMark id={contestant.id} />} <bdi>{contestant?.name}</bdi>
        </p>
        <p>{words.progress({ level: scene.level, count: view.game.ladder.length, small })}</p>
        <p class={css.winnings} data-part="winnings">
          {words.winnings({ amount: money(view, winnings), small })}
        </p>
        {/* The next player's clock may start while the closing screen is still up, so it is shown there too. */}
        {(scene.kind === 'question' || scene.kind === 'closing') && (
          <Countdown start={view.clockStart} deadline={view.deadline} />
        )}
      </div>
      <Ladder view={view} level={scene.level} winnings={winnings} />
      {feature()}
      <Controls lifelines={scene.lifelines} act={move} guessing={view.game.phase === 'guess'} />
    </div>
  );
}

/** The scene now, and a way to dismiss it on this device that lasts through a reload. */
function useScene(view: MillionaireRoom): [scene: Scene, dismiss: () => void] {
  const [dismissed, setDismissed] = useState(() => tabStore.read<string[]>(STORE_KEY) ?? []);
  const next = upcoming.value?.game?.kind === 'millionaire' ? (upcoming.value as MillionaireRoom) : null;
  const keyOf = ({ id }: Scene): string => `${view.code} ${id}`;
  const scenes = scenesOf(view, next);
  const isDue = (one: Scene): boolean => !dismissed.includes(keyOf(one)) && serverNow() < (one.endsAt ?? Infinity);
  const scene = scenes.find(isDue) ?? (scenes.at(-1) as Scene);
  useWake(scene.endsAt);

  function dismiss(): void {
    const keys = [...dismissed, keyOf(scene)].slice(-REMEMBERED);
    tabStore.write(STORE_KEY, keys);
    setDismissed(keys);
  }

  return [scene, dismiss];
}

const screens: GameScreens<MillionaireView> = { Screen, suspenseMs: breathMs };

export default screens;
