import type { JSX } from 'preact';
import type { GuesserView, TwentyQuestionsView } from '../../../../shared/games/twenty-questions/contract.ts';
import { namesOf } from '../../../../shared/games/twenty-questions/matrix.ts';
import words from '../../../../shared/messages/en/site/games/twenty-questions/guesser.ts';
import common from '../../../../shared/messages/en/site/games/twenty-questions/screens.ts';
import { listOf } from '../../../../shared/messages/lists.ts';
import type { PlayerView } from '../../../../shared/room/views/schema.ts';
import { b, bdi } from '../../../parts/text/tags.tsx';
import { isolate, nameOf } from '../../common/format.ts';
import { Clues } from './Clues.tsx';
import * as css from './Review.module.css';
import '../tokens.css';

interface Props {
  game: TwentyQuestionsView;
  guesser: GuesserView;
  players: PlayerView[];
}

/** A bar for each turn. Its height counts halvings, or all but the first few would be too low to see. */
function Narrowing({ guesser: { turns, disagreements } }: Pick<Props, 'guesser'>): JSX.Element {
  const counts = turns.map(({ suspects }) => suspects);
  const tallest = Math.log(Math.max(2, ...counts));
  const label = words.narrowing({ first: counts[0] ?? 0, last: counts.at(-1) ?? 0 });
  return (
    <div class={css.chart} role="img" aria-label={label}>
      {turns.map(({ prompt, suspects }, turn) => (
        <i
          key={prompt}
          title={prompt}
          data-disagreed={disagreements.some((one) => one.turn === turn) || undefined}
          style={{ '--height': String(Math.log(suspects) / tallest), '--bar': String(turn) }}
        >
          <span>{suspects}</span>
        </i>
      ))}
    </div>
  );
}

function Disagreements({ guesser: { thinker, disagreements }, players }: Omit<Props, 'game'>): JSX.Element {
  if (disagreements.length === 0) return <p>{words.agreed()}</p>;
  return (
    <>
      <h3>{words.disagreed()}</h3>
      <ul class={css.disagreements}>
        {disagreements.map(({ turn, question, said, expected }) => (
          <li key={turn}>
            <strong dir="auto">{question}</strong>
            <span>
              {words.youSaid({ name: nameOf(players, thinker), reply: common[said](), bdi, b })} ·{' '}
              {words.iExpected({ reply: common[expected](), b })}
            </span>
          </li>
        ))}
      </ul>
    </>
  );
}

/** After the game: how the suspects narrowed, and where the machine and the thinker disagreed. */
export function Review({ game, guesser, players }: Props): JSX.Element | null {
  if (guesser.turns.length === 0) return null;
  const favourites = new Set(guesser.turns.flatMap(({ favourite }) => (favourite && namesOf(favourite)[0]) ?? []));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must be able to reach it
    <section class={css.review} tabIndex={0} aria-label={words.review()}>
      {guesser.turns.length > 1 && (
        <>
          <h3>{words.narrowed()}</h3>
          <Narrowing guesser={guesser} />
        </>
      )}
      {favourites.size > 1 && <p>{words.favourites({ things: listOf([...favourites].map(isolate)) })}</p>}
      {(game.outcome === 'guessed' || game.outcome === 'knew') && <Disagreements guesser={guesser} players={players} />}
      <details>
        <summary>{words.everyTurn()}</summary>
        <Clues guesser={guesser} players={players} />
      </details>
    </section>
  );
}
