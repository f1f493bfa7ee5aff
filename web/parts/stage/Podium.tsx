import type { JSX } from 'preact';
import words from '../../../shared/messages/en/site/scores.ts';
import { type Contestant, isBot } from './contestants.ts';
import { PlayerMark } from './PlayerMark.tsx';
import * as css from './Podium.module.css';
import type { ScoreFormat } from './Score.tsx';
import './tokens.css';

const MARKS = 3;

interface StepProps {
  place: 2 | 3;
  others: Contestant[];
  format: ScoreFormat;
}

/** The step of the podium for second or third place, if anybody came there. */
export function RunnersUp({ place, others, format }: StepProps): JSX.Element | null {
  const placed = others.filter(({ rank }) => rank === place);
  const [first] = placed;
  if (!first) return null;
  return (
    <div class={css.step} data-place={place}>
      <span class={css.marks}>
        {placed.slice(0, MARKS).map((one) => (
          <PlayerMark key={one.id} id={one.id} bot={isBot(one)} />
        ))}
      </span>
      <bdi>{first.name}</bdi>
      {placed.length > 1 && <small>{words.more({ count: placed.length - 1 })}</small>}
      <p data-ordinal={words.rank({ rank: place })}>{format(first.score)}</p>
    </div>
  );
}

export function TopStep({ score }: { score: string }): JSX.Element {
  return (
    <div class={css.step} data-place="1">
      <svg class={css.trophy} data-part="trophy" viewBox="0 0 100 90" aria-hidden="true">
        <path
          d="M27 12H9c0 22 8 30 25 32M73 12h18c0 22-8 30-25 32"
          fill="none"
          stroke="var(--gold-deep)"
          stroke-width="6"
        />
        <path d="M44 56h12v16H44zM28 76h44l4 12H24z" fill="var(--gold-deep)" />
        <path d="M24 2h52c0 36-8 58-26 58S24 38 24 2M35 69h30v8H35z" fill="var(--gold)" />
        <path d="M50 13l4 9 10 1-7.5 7 2.5 10-9-5-9 5 2.5-10L36 23l10-1z" fill="var(--trophy-star)" />
      </svg>
      <p data-ordinal={words.rank({ rank: 1 })}>{score}</p>
    </div>
  );
}
