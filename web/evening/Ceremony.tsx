import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import words from '../../shared/messages/en/site/evening/ceremony.ts';
import { allOf } from '../../shared/messages/lists.ts';
import type { Award } from '../../shared/room/state/evening.ts';
import type { Envelope, PlayerView } from '../../shared/room/views/schema.ts';
import { isolate, nameOf } from '../games/common/format.ts';
import { announce } from '../parts/page/announce.ts';
import { PlayerMark } from '../parts/stage/PlayerMark.tsx';
import { Confetti, Trophy } from '../parts/stage/Winners.tsx';
import { Name } from '../parts/text/Name.tsx';
import { plainText } from '../parts/text/tex.ts';
import { serverNow } from '../room/time/clock.ts';
import { useWake } from '../room/time/use-wake.ts';
import { play } from '../sound/sound.ts';
import * as css from './Ceremony.module.css';
import { StandingsList } from './StandingsList.tsx';

/** How long each award has the stage, and then the drum roll. */
const MOMENT_MS = 2800;
const MOST_CHAMPIONS_SHOWN = 6;

/** How many of the ceremony's moments have begun. They go by the server's clock, so that no phone is ahead of the big screen. */
function useMoments({ events }: Envelope, count: number): number {
  const [beganAt] = useState(() => events.findLast(({ type }) => type === 'evening-ended')?.at ?? 0);
  const begun = Math.min(count, 1 + Math.floor(Math.max(0, serverNow() - beganAt) / MOMENT_MS));
  useWake(begun < count ? beganAt + begun * MOMENT_MS : undefined);
  return begun;
}

function reasonFor({ kind, amount, category = '' }: Award): string {
  return words[`${kind}For`]({ amount, category: isolate(plainText(category)) });
}

function AwardCard({ award, view }: { award: Award; view: Envelope }): JSX.Element {
  const { kind, player } = award;
  const name = nameOf(view.players, player);
  useEffect(() => {
    announce(words.spokenAward({ award: words[kind](), name, reason: reasonFor(award) }));
    play('right');
  }, []);
  return (
    <li aria-current={player === view.you?.id || undefined}>
      <PlayerMark id={player} mood="right" />
      <h3>{words[kind]()}</h3>
      <Name name={name} />
      <p>{reasonFor(award)}</p>
    </li>
  );
}

function Champions({ champions, view }: { champions: PlayerView[]; view: Envelope }): JSX.Element {
  const spoken = words.spoken({ count: champions.length, names: allOf(champions.map(({ name }) => isolate(name))) });
  useEffect(() => {
    announce(spoken);
    play('win');
  }, [spoken]);
  const others = champions.length > 1 ? 'several' : 'other';
  const shown = champions.slice(0, MOST_CHAMPIONS_SHOWN);
  return (
    <>
      <Confetti />
      <h2 class="headline">
        {words.champion({ who: champions.some(({ id }) => id === view.you?.id) ? 'you' : others })}
      </h2>
      <ul class={css.champions} style={{ '--count': shown.length }} data-part="champions">
        {shown.map(({ id, name }) => (
          <li key={id}>
            <PlayerMark id={id} mood="winning" />
            <Name name={name} />
          </li>
        ))}
      </ul>
      <StandingsList view={view} />
    </>
  );
}

/** The end of an evening: the awards one by one, a drum roll, and the champion. */
export default function Ceremony({ view }: { view: Envelope }): JSX.Element {
  const { awards = [], champions = [] } = view.ceremony ?? {};
  const begun = useMoments(view, awards.length + 2);
  const isCrowned = begun > awards.length + 1;
  return (
    <div class={css.ceremony} data-crowned={isCrowned || undefined}>
      <section class={css.throne}>
        {isCrowned ? (
          <Champions champions={view.players.filter(({ id }) => champions.includes(id))} view={view} />
        ) : (
          <>
            <Trophy />
            <h2 class="headline">{begun > awards.length ? words.drumRoll() : words.firstAwards()}</h2>
          </>
        )}
      </section>
      {awards.length > 0 && (
        <ul class={css.awards} aria-label={words.awards()}>
          {awards.slice(0, begun).map((award) => (
            <AwardCard key={award.player} award={award} view={view} />
          ))}
        </ul>
      )}
    </div>
  );
}
