import type { JSX } from 'preact';
import words from '../../shared/messages/en/site/kinds.ts';
import { ofSeated } from '../games/common/class.ts';
import * as css from './GuessLine.module.css';
import { type Guess, guessesIn, placeOnLine } from './guesses.ts';
import type { SolutionProps } from './screens.ts';

/** Every guess on a line, with the answer in the middle. It names nobody. */
export function GuessLine({ view, last }: Omit<SolutionProps, 'children'>): JSX.Element | null {
  const isOwn = ({ players }: Guess): boolean => players.some((player) => player === view?.you?.id);
  const guesses = guessesIn(last, view ? ofSeated(last.results, view.players) : last.results);
  // The scale comes from the guesses, so a lone one would be at the far end however near it was.
  if (guesses.length < 2) return null;
  // A player's own guess is sure of a label.
  const placed = placeOnLine(guesses.toSorted((one, other) => Number(isOwn(other)) - Number(isOwn(one))));
  const rows = 1 + Math.max(...placed.map(({ row = 0 }) => row));
  return (
    <div class={css.line} dir="ltr">
      <p aria-hidden="true">
        <span>{words.tooLow()}</span> <span>{words.tooHigh()}</span>
      </p>
      <ol aria-label={words.guesses()} style={{ '--rows': rows }}>
        {placed.map((guess) => {
          const { result, x, row } = guess;
          return (
            <li
              key={result.player}
              data-verdict={result.verdict === 'right' ? 'right' : 'far'}
              data-own={isOwn(guess) || undefined}
              style={{ '--x': x, '--row': row }}
            >
              {!result.obscene && (
                <bdi class={row === undefined ? 'visually-hidden' : css.label}>{result.response}</bdi>
              )}
            </li>
          );
        })}
      </ol>
    </div>
  );
}
