import type { JSX } from 'preact';
import type { Docket } from '../../shared/room/views/schema.ts';
import { RichText } from '../parts/text/RichText.tsx';
import type { HostProps } from '../room/host/host-buttons.tsx';
import * as css from './Console.module.css';
import { Ruling } from './Ruling.tsx';
import { namesOf } from './words.ts';

/** With more than this many yet to answer, the list is folded away. */
const FEW = 3;

export function Answers({ view, act }: HostProps): JSX.Element {
  const dockets = view.console?.dockets ?? [];
  if (dockets.length === 0) return <p class="hint">Answers appear here once a question has been asked.</p>;
  return (
    <>
      {dockets.map((docket) => (
        <Question key={`${docket.question} ${docket.open}`} view={view} act={act} docket={docket} />
      ))}
    </>
  );
}

function remark({ players, near, pending, right, response }: Docket['groups'][number]): string[] {
  const advice = pending && response !== null && (right ? 'Looks right' : 'Looks wrong');
  const label = near ? 'Near miss' : advice;
  return [...(label ? [label] : []), ...(players.length > 1 ? [`${players.length} players`] : [])];
}

function Question({ view, act, docket }: HostProps & { docket: Docket }): JSX.Element {
  const { question, open, key, groups, silent } = docket;
  const game = view.game && 'question' in view.game && 'last' in view.game ? view.game : undefined;
  const asked = open ? game?.question : game?.last?.question;
  const heading = open ? 'This question' : 'Last question';
  const ruleOn = (player: string) => (right: boolean) => void act('rule', { player, right, question });
  return (
    <section class={`panel ${css.card}`} aria-label={heading}>
      <h3 class="hint">{heading}</h3>
      <p dir="auto" lang={view.setup.pack?.language}>
        <RichText text={asked?.text ?? ''} />
      </p>
      {key && (
        <p class={css.key} dir="auto">
          <strong>
            <RichText text={key.answer} />
          </strong>
          {key.accept.length > 0 && <RichText text={` or ${key.accept.join(', ')}`} />}
        </p>
      )}
      <ul class={css.list}>
        {groups.map((group) => (
          <Ruling
            key={group.players[0]}
            title={group.response ?? namesOf(view, group.players)}
            detail={[...remark(group), group.response === null ? 'Said aloud' : namesOf(view, group.players)].join(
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
          <summary>
            {open ? 'Answering aloud?' : 'No answer'} ({silent.length})
          </summary>
          <ul class={css.list}>
            {silent.map((player) => (
              <Ruling key={player} title={namesOf(view, [player])} detail="Nothing typed" rule={ruleOn(player)} />
            ))}
          </ul>
        </details>
      )}
    </section>
  );
}
