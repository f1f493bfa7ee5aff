// What the big screen's bar and the console both offer.

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { afterRoundIn } from '../../../shared/games/common/after-round.ts';
import words from '../../../shared/messages/en/site/host-bar.ts';
import { Button } from '../../parts/controls/Button.tsx';
import { ConfirmButton } from '../../parts/controls/ConfirmButton.tsx';
import { useReply } from '../../parts/requests/use-reply.ts';
import { awaitsEntries } from '../../presenter/onward.ts';
import { offerFor } from '../../report/accepted.ts';
import { fetchPage } from '../../report/requests.ts';
import { hasTypedAnswers } from '../../setup/rules.ts';
import { createOnce, SLOW_DOUBLE_TAP_MS } from '../connection/once.ts';
import { hostPass } from '../connection/passes.ts';
import { realTimers } from '../connection/timers.ts';
import type { RoomProps } from '../screen-props.ts';
import { upcoming } from '../time/suspense.ts';
import * as css from './HostBar.module.css';
import { leavingHint, NextGame } from './NextGame.tsx';

export type HostProps = Pick<RoomProps, 'view' | 'act'>;

/** A host may go down a list of rulings after the game, and the report need not be fetched after each. */
const REPORT_PAUSE_MS = 500;

const ICONS = {
  pause: 'M8 5v14M16 5v14',
  resume: 'M7 4l13 8-13 8z',
  undo: 'M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3',
  console: 'M8 2h8a2 2 0 0 1 2 2v16a2 2 0 0 1-2 2H8a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2m3 16h2',
};

interface ToolProps {
  name: keyof typeof ICONS;
  /** In place of the tool's usual word. */
  label?: string;
  primary?: boolean;
  disabled?: boolean;
  onClick(): void;
}

/** A button whose icon can stand alone where room is short. */
export function Tool({ name, label = words[name](), primary, ...button }: ToolProps): JSX.Element {
  return (
    <button
      type="button"
      class={primary ? `button ${css.tool} primary` : `button ${css.tool}`}
      data-part="tool"
      data-instant={name === 'pause' || undefined}
      data-steady={name === 'undo' || undefined}
      aria-label={label}
      title={label}
      {...button}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={ICONS[name]} />
      </svg>
      <span>{label}</span>
    </button>
  );
}

/** While a result is being held back the screen is a step behind, and an action on that step would be refused. */
export function mayStep({ actions }: HostProps['view'], name: string): boolean {
  return upcoming.value === null && actions.includes(name);
}

/** Pause and Resume take each other's place, so a double tap would do both. */
const once = createOnce(realTimers.now, SLOW_DOUBLE_TAP_MS);

/** Pause, Undo and Skip. Once the game is over, only Undo. */
export function Transport({ view, act }: HostProps): JSX.Element {
  const playing = view.status === 'playing';
  const { paused } = view;
  return (
    <>
      {playing && (
        <Tool
          name={paused ? 'resume' : 'pause'}
          primary={paused}
          onClick={() => once('pause', () => act(paused ? 'resume' : 'pause', {}))}
        />
      )}
      <Tool
        name="undo"
        label={view.console?.undoBringsBack && words.undoRemoval()}
        disabled={!mayStep(view, 'undo')}
        onClick={() => act('undo', {})}
      />
      {playing && (
        <Button
          disabled={!mayStep(view, 'skip') || awaitsEntries(view)}
          onClick={() => act('skip', { mayEnd: false, cardFirst: true })}
        >
          {words.skip()}
        </Button>
      )}
    </>
  );
}

export function offersStandings({ actions, players }: HostProps['view']): boolean {
  return actions.includes('standings') && players.length > 1;
}

/** Puts the standings up, in a presented game. They have their own way back. */
export function AskStandings({ view, act }: HostProps): JSX.Element | null {
  if (!offersStandings(view)) return null;
  const isIdle = upcoming.value === null && !view.standings;
  return (
    <Button disabled={!isIdle} onClick={() => act('standings', {})}>
      {words.standings()}
    </Button>
  );
}

export function CutShort({ view, act }: HostProps): JSX.Element {
  return (
    <>
      {view.actions.includes('next-round') && !awaitsEntries(view) && (
        <Button disabled={!mayStep(view, 'next-round')} onClick={() => act('next-round', { mayEnd: false })}>
          {words[afterRoundIn(view)]()}
        </Button>
      )}
      <ConfirmButton
        label={words.end()}
        question={words.askEnd()}
        hint={words.endHint()}
        no={words.keepPlaying()}
        yes={words.endNow()}
        run={() => act('end', {})}
      />
    </>
  );
}

export function PlayOn({ view, act }: HostProps): JSX.Element {
  const [choosing, setChoosing] = useState(false);
  const { game, options } = view.setup;
  return (
    <>
      <ConfirmButton
        primary
        label={words.playAgain()}
        question={words.askAgain()}
        hint={leavingHint(view)}
        no={words.notYet()}
        yes={words.toLobby()}
        run={() => act('next-game', { game, options })}
      />
      <Button onClick={() => setChoosing(true)}>{words.anotherGame()}</Button>
      {choosing && <NextGame view={view} act={act} close={() => setChoosing(false)} />}
    </>
  );
}

/** How many of the answers that the host accepted could be added to the pack, once the game is over. */
async function answersToKeep({ code, status, setup }: HostProps['view']): Promise<number> {
  const token = hostPass(code)?.hostToken;
  if (!token || status !== 'over' || !hasTypedAnswers(setup.game, setup.options)) return 0;
  return (await offerFor(await fetchPage({ code, token }))).additions.length;
}

/** Only a game with questions has a report. A second link says when that has answers to add to the pack. */
export function ReportLink({ view }: Pick<HostProps, 'view'>): JSX.Element | null {
  const { reply: count = 0 } = useReply(() => answersToKeep(view), [view.status, view.version], REPORT_PAUSE_MS);
  if (!view.setup.pack) return null;
  const href = `/report#${view.code}`;
  return (
    <>
      <a class="button" href={href}>
        {words.report()}
      </a>
      {count > 0 && (
        <a class={css.offer} href={href}>
          {words.answersToKeep({ count })}
        </a>
      )}
    </>
  );
}
