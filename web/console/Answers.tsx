import type { JSX } from 'preact';
import words from '../../shared/messages/en/site/console.ts';
import { listOf } from '../../shared/messages/lists.ts';
import type { Docket } from '../../shared/room/views/schema.ts';
import { RichText } from '../parts/text/RichText.tsx';
import * as hostBarCss from '../room/host/HostBar.module.css';
import type { HostProps } from '../room/host/host-buttons.tsx';
import * as css from './Console.module.css';
import { namesOf } from './names.ts';

/** With more than this many yet to answer, the list is folded away. */
const FEW = 3;

interface RulingProps {
  title: string;
  detail: string;
  near?: boolean;
  /** Undefined until the answer has been judged. */
  verdict?: boolean | undefined;
  rule(right: boolean): void;
}

const BUTTONS = [
  { right: true, name: 'accept', path: 'M4 13l5 5L20 6' },
  { right: false, name: 'reject', path: 'M6 6l12 12M18 6L6 18' },
] as const;

/** One answer, however many gave it, and its verdict. */
function Ruling({ title, detail, near, verdict, rule }: RulingProps): JSX.Element {
  return (
    <li class={near ? css.near : undefined}>
      <p>
        <strong dir="auto">
          <RichText text={title} />
        </strong>
        <small class="hint">{detail}</small>
      </p>
      {BUTTONS.map(({ right, name, path }) => (
        <button
          key={name}
          type="button"
          class={right ? `button ${hostBarCss.tool} ${css.accept}` : `button ${hostBarCss.tool} ${css.reject}`}
          data-part="tool"
          aria-label={words[name]({ title })}
          aria-pressed={verdict === right}
          onClick={() => verdict !== right && rule(right)}
        >
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <path d={path} />
          </svg>
        </button>
      ))}
    </li>
  );
}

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
