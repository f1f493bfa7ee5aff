import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { JeopardyView } from '../../../shared/games/jeopardy/view-schema.ts';
import type { PlayerView } from '../../../shared/room/views/schema.ts';
import { PODIUMS } from '../../parts/stage/Scoreboard.tsx';
import { RichText } from '../../parts/text/RichText.tsx';
import { AnswerControls, controlsKey } from '../quiz/AnswerControls.tsx';
import { everyoneAnswers, isClass, standstill, teamOf } from '../quiz/class.ts';
import { isolate, nameOf, points } from '../quiz/format.ts';
import { useFocus } from '../quiz/keyboard.ts';
import { Standings } from '../quiz/Standings.tsx';
import { WagerForm } from '../quiz/WagerForm.tsx';
import type { ScreenProps } from '../screen.ts';
import * as css from './Final.module.css';
import { Clock, Masthead } from './Masthead.tsx';
import { OpenCard } from './OpenCard.tsx';
import { pageOf } from './pages.ts';
import * as screenCss from './Screen.module.css';
import type { JeopardyRoom } from './scene.ts';
import { useCues } from './use-cues.ts';
import '../quiz/tokens.css';
import './tokens.css';

export function Final(props: ScreenProps<JeopardyView>): JSX.Element {
  const { view, layout, seats, act } = props;
  const { question, finalCategory, finalLimits } = view.game;
  const due = view.paused ? null : props.mover;
  const [takenFor, setTakenFor] = useState('');
  const visit = `${view.step} ${due?.id}`;
  const followsAnother = seats.some(({ id }) => !view.waitingFor.includes(id)) || Boolean(question);
  const handingOver = due !== null && seats.length > 1 && followsAnother && takenFor !== visit;
  const mover = handingOver ? null : due;
  const masked = layout === 'stage' || seats.length > 1;
  const wagering = mover !== null && !question;
  const limit = (mover && finalLimits?.[mover.id]) ?? 0;

  const thing = question ? 'answer' : 'wager';
  const prompt = standstill(view) ?? (due ? promptFor(view, due, thing, handingOver) : waitingPrompt(view, thing));
  const deadline = view.hold?.until ?? view.deadline;
  const roll = (question !== null && everyoneAnswers(view)) || (!view.teams && view.players.length > PODIUMS);
  useCues(view, prompt);

  return (
    <div
      class={`${screenCss.screen} ${css.final}`}
      data-part="jeopardy"
      data-layout={layout}
      data-class={isClass(view) || undefined}
    >
      <Masthead title={pageOf('final').title} prompt={prompt} subject={due}>
        {deadline !== null && <Clock name="Final" start={view.clockStart} deadline={deadline} idle="" />}
      </Masthead>
      <div class={screenCss.set} data-part="set">
        {question ? (
          <OpenCard {...props} mover={mover} />
        ) : (
          <section class={css.category} aria-label="The category">
            <p>The category is</p>
            <h3 dir="auto">
              <RichText text={finalCategory ?? ''} />
            </h3>
            <p>{wagering ? wagerHint(limit) : 'The question appears when every wager is in.'}</p>
          </section>
        )}
      </div>
      {handingOver && <HandOver key={visit} to={due} take={() => setTakenFor(visit)} />}
      <div key={`${controlsKey(view, seats)} ${handingOver}`} class={screenCss.controls} data-part="controls">
        {(wagering || !isClass(view)) && (
          <WagerForm
            key={limit}
            min={0}
            max={limit}
            disabled={!wagering}
            masked={masked && limit > 0}
            placeholder={wagering ? undefined : question ? 'Wagers are in' : 'Your wager'}
            onWager={(amount) => act('wager', { amount })}
          />
        )}
        <AnswerControls {...props} mover={mover} question={question} />
      </div>
      <Standings
        view={view}
        roll={roll}
        detail={({ id }) => (view.waitingFor.includes(id) ? 'Thinking…' : '✓ Sealed')}
      />
    </div>
  );
}

function promptFor(view: JeopardyRoom, { id, name }: PlayerView, thing: string, handingOver: boolean): string {
  if (handingOver) return `Pass the device to ${isolate(name)}`;
  const forTeam = teamOf(view, id) && (thing === 'wager' || !everyoneAnswers(view));
  const call = id === view.you?.id ? 'Seal' : `${isolate(name)}, seal`;
  return `${call} your ${forTeam ? 'team’s ' : ''}${thing}`;
}

function waitingPrompt(view: JeopardyRoom, thing: string): string {
  const { you, replied, waitingFor } = view;
  if (you && replied.includes(you.id)) return 'Locked in. Waiting for the others';
  const team = teamOf(view, you?.id);
  const speakers = waitingFor.filter((id) => team && teamOf(view, id) === team);
  if (speakers.length === 1) return `${nameOf(view.players, speakers[0])} is sealing your team’s ${thing}`;
  return `Waiting for ${waitingFor.length} ${thing}${waitingFor.length === 1 ? '' : 's'}`;
}

function wagerHint(limit: number): string {
  return limit > 0 ? `Wager from 0 to ${points(limit)}.` : 'With no points to risk you wager 0, and still play.';
}

function HandOver({ to, take }: { to: PlayerView; take(): void }): JSX.Element {
  const button = useFocus<HTMLButtonElement>();
  return (
    <div class={css.handOver}>
      <p>Everybody else, look away.</p>
      <button ref={button} type="button" class="button primary" onClick={take}>
        I’m <bdi>{to.name}</bdi>
      </button>
    </div>
  );
}
