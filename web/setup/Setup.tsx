import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { LIMITS } from '../../shared/core/limits.ts';
import type { GameKind } from '../../shared/games/views.ts';
import words from '../../shared/messages/en/site/setup.ts';
import { GameArt } from '../games/GameArt.tsx';
import type { Setting } from '../games/manifest.ts';
import { GAMES } from '../games/registry.ts';
import { titleOf } from '../games/title.ts';
import { type PackChoice, packToSend } from '../library/choice.ts';
import { Segments } from '../parts/controls/Segments.tsx';
import { useForm } from '../parts/controls/use-form.ts';
import { notePack } from '../report/accepted.ts';
import { navigate } from '../router.ts';
import { ClassPicker } from './ClassPicker.tsx';
import { HelpPicker } from './HelpPicker.tsx';
import { openRoom } from './open-room.ts';
import { PlanForm } from './PlanForm.tsx';
import { type Plan, planFor, settingsOf } from './plan.ts';
import {
  keepUnfinished,
  lastCompany,
  lastingOptions,
  lastPlan,
  remember,
  type Unfinished,
  unfinished,
} from './remembered.ts';
import { hasTypedAnswers, needsPhones, rulesIn } from './rules.ts';
import { BotPicker, filledIn, namesOf, PhoneSteps, Players, SeatedTeams, WherePicker } from './Seats.tsx';
import * as css from './Setup.module.css';
import { useDraft } from './use-draft.ts';

/** A form that was only looked at is not kept, so that it still follows the setting of the latest game. */
function useKeptForTab(form: Unfinished): void {
  const isTouched = useRef(false);
  useLayoutEffect(() => {
    if (isTouched.current) keepUnfinished(form.plan.kind, form);
    isTouched.current = true;
  }, [JSON.stringify(form)]);
}

/** Marks are kept for each pupil, so a class needs a game with questions, and a phone each. */
function takesClass(kind: GameKind): boolean {
  return Boolean(GAMES[kind].asks) && settingsOf(kind).includes('class');
}

function asClass(plan: Plan): Plan {
  return plan.setting === 'class' ? plan : planFor(plan.kind, 'class', plan.options);
}

interface Props {
  kind: GameKind;
  chosen: PackChoice | undefined;
  /** The id of a class that has been chosen already. */
  forClass: string | undefined;
}

/** The set-up of a new room. */
export function Setup({ kind, chosen, forClass }: Props): JSX.Element {
  const { noBots, isSolo } = GAMES[kind];
  const [kept] = useState(() => unfinished(kind));
  const [classId, setClassId] = useState(takesClass(kind) ? (forClass ?? kept?.classId) : undefined);
  const draft = useDraft(() => {
    const first = kept?.plan ?? lastPlan(kind);
    return classId ? asClass(first) : first;
  }, chosen);
  const { plan, pack, fit } = draft;
  const { setting, where, options } = plan;
  const rules = rulesIn(options);
  const [company, setCompany] = useState(() => kept?.company ?? lastCompany(kind));
  const [afresh, setAfresh] = useState(false);
  const [helped, setHelped] = useState<number[]>([]);
  const [typedNames, setNames] = useState(kept?.names);
  useKeptForTab({ plan: { ...plan, options: lastingOptions(plan) }, company, names: typedNames, classId });
  const [isWhiteboard, isFamily, isAlone] = [setting === 'whiteboard', setting === 'family', setting === 'alone'];

  const room = fit.reply?.seats ?? LIMITS.seats;
  // With phones, bots are added in the lobby.
  const takesBots = !noBots && !isWhiteboard && where === 'device' && rules.answering !== 'aloud';
  const usualNames = isSolo?.(options) || room === 1 || (takesBots && company.bots.count > 0) ? [''] : ['', ''];
  const names = (typedNames ?? usualNames).slice(0, isAlone ? 1 : undefined);
  const mostBots = takesBots ? Math.max(0, room - names.length) : 0;
  const bots = { ...company.bots, count: Math.min(company.bots.count, mostBots) };
  const here = isWhiteboard ? filledIn(namesOf(company.teams), words.defaultTeam) : filledIn(names, words.defaultName);
  const players = where === 'phones' ? [] : here;
  const offersHelp = isFamily && where === 'device' && hasTypedAnswers(kind, options) && !rules.offerDecoys;

  const form = useForm(async () => {
    const choice = { game: kind, options, pack: await packToSend(pack), class: classId, afresh };
    const code = await openRoom(choice, players, where === 'device', {
      bots: Array(bots.count).fill(bots.skill),
      helped: offersHelp ? helped : [],
    });
    // Names are not remembered, so that deleting a room erases them.
    remember(plan, code, { bots, teams: { ...company.teams, names: [] } });
    notePack(code, pack);
    keepUnfinished(kind, undefined);
    navigate(`/room#${code}`);
  });

  function pickClass(id: string | undefined): void {
    setClassId(id);
    if (id) draft.change(asClass(plan));
  }

  function pickSetting(picked: Setting): void {
    setClassId(undefined);
    draft.change(planFor(kind, picked, options));
  }

  const seats = isWhiteboard ? (
    <SeatedTeams teams={company.teams} change={(teams) => setCompany({ ...company, teams })} />
  ) : (
    <>
      {takesClass(kind) && <ClassPicker {...draft} value={classId} pick={pickClass} />}
      {isFamily && <WherePicker {...draft} />}
      {where === 'phones' ? (
        !classId && <PhoneSteps byTable={setting === 'pub'} />
      ) : (
        <Players names={names} change={setNames} alone={isAlone} />
      )}
      {mostBots > 0 && (
        <BotPicker bots={bots} most={mostBots} change={(all) => setCompany({ ...company, bots: all })} />
      )}
    </>
  );

  return (
    <div class={css.setup}>
      <header>
        <h1 class="headline">
          <GameArt game={kind} />
          {titleOf(kind)}
        </h1>
        <h2>{words.whoPlays()}</h2>
      </header>
      <PlanForm
        draft={draft}
        form={form}
        settings={settingsOf(kind)}
        pickSetting={pickSetting}
        players={players.length + bots.count}
        hasBots={bots.count > 0}
        seats={seats}
        moreSeats={
          offersHelp ? (
            <HelpPicker names={players} helped={helped} change={setHelped} />
          ) : (
            !isFamily && !isWhiteboard && <WherePicker {...draft} />
          )
        }
        moreQuestions={
          <Segments
            legend={words.earlierQuestions()}
            choices={[
              [false, words.comeLast()],
              [true, words.comeAgain()],
            ]}
            value={afresh}
            pick={setAfresh}
          />
        }
        warning={where === 'device' && needsPhones(rules) && players.length > 1 ? words.phoneEach() : undefined}
      >
        <button type="submit" class="button primary big" aria-busy={form.busy}>
          {where === 'device' ? words.start() : words.openLobby()}
        </button>
      </PlanForm>
    </div>
  );
}
