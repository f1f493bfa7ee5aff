import type { JSX } from 'preact';
import words from '../../../shared/messages/en/site/games/quiz.ts';
import type { Envelope } from '../../../shared/room/views/schema.ts';
import { byRank, type Contestant, contestantsOf, hasMember } from '../../parts/stage/contestants.ts';
import { PlayerMark } from '../../parts/stage/PlayerMark.tsx';
import { PODIUMS, Scoreboard, type ScoreboardProps } from '../../parts/stage/Scoreboard.tsx';
import { b } from '../../parts/text/tags.tsx';
import { isClass } from './class.ts';
import * as css from './Standings.module.css';

const LEADERS = 5;
/** More podiums than this would crowd a player's phone. */
const PHONE_PODIUMS = 3;

/** Up to this many names in the roll are written large. */
const FEW = 12;

interface StandingsProps extends Pick<ScoreboardProps, 'view' | 'detail'> {
  /** Many are replying at once, so the big screen shows who has. */
  roll?: boolean;
}

/** The scores that a screen has room to show large: a phone's own, or a crowd's leaders. */
export function Standings({ view, detail, roll }: StandingsProps): JSX.Element {
  if (roll && view.you?.role !== 'player') return <Roll view={view} />;
  return <Scoreboard view={view} detail={detail} only={selection(view)} />;
}

function selection(view: Envelope): Contestant[] | undefined {
  const all = byRank(contestantsOf(view));
  if (view.you?.role === 'player') {
    if (all.length <= PHONE_PODIUMS && !isClass(view)) return undefined;
    return all.filter((one) => hasMember(one, [view.you?.id]));
  }
  if (view.teams || all.length <= PODIUMS) return undefined;
  return all.filter((one, place) => place < LEADERS || hasMember(one, [view.turn]));
}

/** Whose reply is in. Names keep their places, so that each player can find their own. */
function Roll({ view }: { view: Envelope }): JSX.Element {
  const { replied, waitingFor, hold } = view;
  const asked = contestantsOf(view)
    .flatMap(({ members }) => members)
    .filter(({ id }) => hold || replied.includes(id) || waitingFor.includes(id));
  return (
    <section class={css.roll} data-part="roll" aria-label={words.roll()} data-few={asked.length <= FEW || undefined}>
      <p>{words.replies({ count: replied.length, total: asked.length, b })}</p>
      <ul>
        {asked.map(({ id, name, team, bot }) => (
          <li key={id} data-in={replied.includes(id) || undefined}>
            {replied.includes(id) ? (
              <span role="img" aria-label={words.replied()}>
                ✓
              </span>
            ) : (
              <PlayerMark id={team ?? id} bot={Boolean(bot)} />
            )}
            <bdi>{name}</bdi>
          </li>
        ))}
      </ul>
    </section>
  );
}
