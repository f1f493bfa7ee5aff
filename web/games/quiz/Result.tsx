import type { JSX } from 'preact';
import type { Verdict } from '../../../shared/room/state/state.ts';
import type { PlayerView, ResultView } from '../../../shared/room/views/schema.ts';
import { RichText } from '../../parts/text/RichText.tsx';
import { ofSeated } from './class.ts';
import { nameOf, signedPoints } from './format.ts';
import { Said } from './Said.tsx';
import * as css from './Verdict.module.css';
import { VERDICT_WORDS } from './words.ts';

const SIGNS: Record<Verdict, string> = {
  right: 'M6 12.5l4 4 8-9',
  wrong: 'M7 7l10 10M17 7L7 17',
  pass: 'M6 12h12M13 7l5 5-5 5',
  timeout: 'M12 6v6.5l4 2.5',
};

/** A question can go round a whole class, so only the latest tries are listed. */
const LISTED = 3;

export function VerdictSign({ verdict }: { verdict: Verdict }): JSX.Element {
  return (
    <svg viewBox="0 0 24 24" role="img" aria-label={VERDICT_WORDS[verdict]}>
      <path d={SIGNS[verdict]} />
    </svg>
  );
}

interface ResultsProps {
  results: ResultView[];
  players: PlayerView[];
}

/** How those who tried a question fared, as the items of a list. */
export function Results({ results, players }: ResultsProps): JSX.Element {
  const seated = ofSeated(results, players);
  return (
    <>
      {seated.length > LISTED && (
        <li class={css.result} data-part="result">
          {seated.length - LISTED} more tried
        </li>
      )}
      {seated.slice(-LISTED).map(({ player, verdict, response, reason, ruled, points, obscene }) => (
        <li key={player} class={css.result} data-part="result" data-verdict={verdict}>
          <VerdictSign verdict={verdict} />
          <span>
            {nameOf(players, player)} {verdict === 'pass' && 'passed'}
            {verdict === 'timeout' && 'ran out of time'}
            {response && (
              <>
                said “<Said response={response} obscene={obscene} />”
              </>
            )}
            {(ruled || reason) && <small> {ruled ? 'The host’s ruling' : reason}</small>}
          </span>
          {points !== 0 && <strong>{signedPoints(points)}</strong>}
        </li>
      ))}
    </>
  );
}

/** A player's own verdict, on their phone. */
export function OwnResult({ result }: { result: ResultView }): JSX.Element {
  const { verdict, response, reason, ruled, points } = result;
  return (
    <div class={css.ownResult} data-part="own-result" data-verdict={verdict}>
      <p class={css.result} data-part="result">
        <VerdictSign verdict={verdict} /> {VERDICT_WORDS[verdict]} {points !== 0 && <b>{signedPoints(points)}</b>}
      </p>
      {response && (
        <p>
          You said “
          <bdi>
            <RichText text={response} />
          </bdi>
          ”
        </p>
      )}
      {(ruled || reason) && <small>{ruled ? 'The host’s ruling' : reason}</small>}
    </div>
  );
}
