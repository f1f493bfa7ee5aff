import type { JSX } from 'preact';
import words from '../../shared/messages/en/site/console.ts';
import { listOf } from '../../shared/messages/lists.ts';
import type { Docket } from '../../shared/room/views/schema.ts';
import { RichText } from '../parts/text/RichText.tsx';
import type { HostProps } from '../room/host/host-buttons.tsx';
import * as css from './Console.module.css';
import { namesOf } from './names.ts';
import { Ruling } from './Ruling.tsx';

/** With more than this many yet to answer, the list is folded away. */
const FEW = 3;

export function Answers({ view, act }: HostProps): JSX.Element {
  const dockets = view.console?.dockets ?? [];
  if (dockets.length === 0) return <p class="hint">{words.noAnswers()}</p>;
  return (
    <>
      {dockets.map((docket) => (
        <Question key={`${docket.question} ${docket.open}`} view={view} act={act} docket={docket} />
      ))}
    </>
  );
}

function remark({ players, near, pending, right, response }: Docket['groups'][number]): string[] {
  const advice = pending && response !== null && (right ? words.looksRight() : words.looksWrong());
  const label = near ? words.nearMiss() : advice;
  return [...(label ? [label] : []), ...(players.length > 1 ? [words.playerCount({ count: players.length })] : [])];
}

function Key({ answer, accept }: NonNullable<Docket['key']>): JSX.Element {
  const key = (): JSX.Element => (
    <strong>
      <RichText text={answer} />
    </strong>
  );
  const others = (): JSX.Element => <RichText text={listOf(accept)} />;
  return (
    <p class={css.key} dir="auto">
      {accept.length > 0 ? words.keyOrOthers({ key, others }) : key()}
    </p>
  );
}

function Question({ view, act, docket }: HostProps & { docket: Docket }): JSX.Element {
  const { question, open, key, groups, silent } = docket;
  const game = view.game && 'question' in view.game && 'last' in view.game ? view.game : undefined;
  const asked = open ? game?.question : game?.last?.question;
  const heading = open ? words.thisQuestion() : words.lastQuestion();
  const ruleOn = (player: string) => (right: boolean) => void act('rule', { player, right, question });
  return (
    <section class={`panel ${css.card}`} aria-label={heading}>
      <h3 class="hint">{heading}</h3>
      <p dir="auto" lang={view.setup.pack?.language}>
        <RichText text={asked?.text ?? ''} />
      </p>
      {key && <Key {...key} />}
      <ul class={css.list}>
        {groups.map((group) => (
          <Ruling
            key={group.players[0]}
            title={group.response ?? namesOf(view, group.players)}
            detail={[...remark(group), group.response === null ? words.saidAloud() : namesOf(view, group.players)].join(
              ' · ',
            )}
            near={group.near}
            verdict={group.pending ? undefined : group.right}
            rule={ruleOn(group.players[0] ?? '')}
          />
        ))}
      </ul>
      {silent.length > 0 && (
        <details open={open && silent.length <= FEW}>
          <summary>{words[open ? 'answeringAloud' : 'noAnswer']({ count: silent.length })}</summary>
          <ul class={css.list}>
            {silent.map((player) => (
              <Ruling
                key={player}
                title={namesOf(view, [player])}
                detail={words.nothingTyped()}
                rule={ruleOn(player)}
              />
            ))}
          </ul>
        </details>
      )}
    </section>
  );
}
