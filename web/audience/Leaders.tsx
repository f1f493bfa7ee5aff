import type { JSX } from 'preact';
import type { View } from '../../shared/games/views.ts';
import words from '../../shared/messages/en/site/audience.ts';
import type { AudienceSummary } from '../../shared/room/audience/schema.ts';
import { Name } from '../parts/text/Name.tsx';
import { amount } from './game.ts';
import * as css from './Leaders.module.css';

export function Leaders({ view, leaders }: { view: View; leaders: AudienceSummary['leaders'] }): JSX.Element | null {
  if (leaders.length === 0) return null;
  return (
    <ol class={css.leaders} data-part="leaders" aria-label={words.leaders()}>
      {leaders.map(({ id, name, rank, score }) => (
        <li key={id} aria-current={id === view.you?.id || undefined}>
          <b>{rank}</b> <Name name={name} /> <span>{amount(view, score)}</span>
        </li>
      ))}
    </ol>
  );
}
