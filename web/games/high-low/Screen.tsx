import type { JSX } from 'preact';
import type { HighLowView } from '../../../shared/games/high-low/view-schema.ts';
import words from '../../../shared/messages/en/site/games/high-low/screens.ts';
import { Countdown } from '../../parts/stage/Countdown.tsx';
import { upcoming } from '../../room/time/suspense.ts';
import { useHeldKeyGuard } from '../quiz/keyboard.ts';
import { Standings } from '../quiz/Standings.tsx';
import type { ScreenProps } from '../screen.ts';
import { Pot } from './Chips.tsx';
import { Controls } from './Controls.tsx';
import { callOf, commentary, rightCall, verdict } from './commentary.ts';
import { dealBetween, drawNumber, type HighLowRoom } from './deal.ts';
import { Finale } from './Finale.tsx';
import { Odds } from './Odds.tsx';
import * as css from './Screen.module.css';
import { Table } from './Table.tsx';
import { useCues } from './use-cues.ts';
import './tokens.css';

type Props = ScreenProps<HighLowView>;

export function Screen(props: Props): JSX.Element {
  useHeldKeyGuard();
  return props.view.status === 'over' ? <Finale view={props.view} /> : <Play {...props} />;
}

function callStatus(view: HighLowRoom, id: string): string {
  const { game, waitingFor } = view;
  if (game.phase === 'call') return waitingFor.includes(id) ? words.thinking() : words.sealed();
  const call = callOf(view, id);
  if (!call) return game.right ? words.noCall() : words.ready();
  return `${words[call]()} ${call === rightCall(game) ? '✓ +1' : '✗'}`;
}

function Play(props: Props): JSX.Element {
  const { view, layout } = props;
  const next = upcoming.value?.game?.kind === 'high-low' ? (upcoming.value as HighLowRoom) : null;
  const deal = next && dealBetween(view, next);
  useCues(view, deal);
  const { game } = view;
  const cards = next && deal ? next.game : game;
  const draw = Math.max(1, drawNumber(cards));
  const draws = Number(view.setup.options.draws);
  const { headline, detail } = commentary(view);
  const own = deal ? null : verdict(view);
  const showsPots = layout === 'stage' && !deal && !game.sides && game.right !== null;

  return (
    <div class={css.screen}>
      <div class={css.felt}>
        <header class={css.callout}>
          <p class={css.count}>{draws > 0 ? words.drawNumberOf({ draw, draws }) : words.drawNumber({ draw })}</p>
          <h2 key={deal ? '' : headline}>
            {deal ? (deal.reshuffles ? words.reshuffle() : words.dealing()) : headline}
          </h2>
          <p class={css.detail}>{deal ? deal.reshuffles && words.reshuffling() : detail}</p>
          {!deal && <Odds game={game} />}
          {!deal && <Countdown start={view.clockStart} deadline={view.deadline} />}
        </header>
        <Table view={view} cards={cards} deal={deal} />
        <div class={css.controls}>
          {own && (
            <p class={css.verdict} data-scored={own.scored}>
              <span aria-hidden="true">{own.scored ? '✓' : '✗'}</span> {own.text}
            </p>
          )}
          {showsPots && <Pot view={view} call="higher" />}
          <Controls {...props} dealing={deal !== null} />
          {showsPots && <Pot view={view} call="lower" />}
        </div>
      </div>
      {!game.sides && <Standings view={view} detail={({ id }) => callStatus(view, id)} />}
    </div>
  );
}
