import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import words from '../../../shared/messages/en/site/games/high-low/screens.ts';
import { announce } from '../../parts/page/announce.ts';
import * as winnersCss from '../../parts/stage/Winners.module.css';
import { Winners } from '../../parts/stage/Winners.tsx';
import { points } from '../quiz/format.ts';
import { Standings } from '../quiz/Standings.tsx';
import { commentary } from './commentary.ts';
import type { HighLowRoom } from './deal.ts';
import { Odds } from './Odds.tsx';
import * as css from './Screen.module.css';
import { Table } from './Table.tsx';

function pointsInWords(score: number): string {
  return words.points({ count: score, score: points(score) });
}

/** The result, beside the last cards. */
export function Finale({ view }: { view: HighLowRoom }): JSX.Element {
  const { game } = view;
  const houseWon = game.sides?.right === null && game.points.right > game.points.left;
  return (
    <div class={css.screen}>
      <div class={`${css.finale} ${css.felt}`}>
        {houseWon ? <HouseWins score={game.points.right} /> : <Winners view={view} format={pointsInWords} />}
        <div class={css.last}>
          <Table view={view} cards={game} deal={null} />
          {game.right && <p>{commentary(view).detail}</p>}
          <Odds game={game} />
        </div>
      </div>
      {!game.sides && <Standings view={view} />}
    </div>
  );
}

function HouseWins({ score }: { score: number }): JSX.Element {
  useEffect(() => announce(words.houseWinsSpoken()), []);
  return (
    <section class={winnersCss.winners} data-part="winners">
      <h2>{words.houseWins()}</h2>
      <p>{pointsInWords(score)}</p>
    </section>
  );
}
